"""The script that Streamlit runs for each visitor. On a host that allows no routes, it is the whole site."""

from explainer.server.script import run

run()
