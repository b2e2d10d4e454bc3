// Streamlit tells a component nothing about its WebSocket. Without this attribute, a slow tap is also sent over HTTP.
export const socketIsOpen = () => Boolean(document.querySelector('[data-test-connection-state="CONNECTED"]'));
