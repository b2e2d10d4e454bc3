"""The script that Streamlit runs, under `explainer` and on hosts that only offer `streamlit run`."""

from explainer.web.streamlit.bridge import main

main()
