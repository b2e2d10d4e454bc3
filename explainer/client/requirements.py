"""What a page needs of the browser, and the sentence that it shows where that is missing.

The checks are inline and in the oldest JavaScript, because such a browser may not even parse our script.
"""

from markupsafe import Markup

from explainer.text.strings import LANGUAGES, Words
from explainer.ui.html import h, join

STYLES = 'window.CSS&&CSS.supports("selector(:has(a))")&&CSS.supports("container-type","size")'
NO_SERVER = f"{STYLES}&&window.DecompressionStream"
STREAMLIT = "[].keys&&[].keys().toArray"  # its front end calls this as it loads
OVER_HTTP = 'location.protocol!="file:"'
LOOK = "position:relative;z-index:9999999;padding:16px;background:#fff3cd;color:#222;font:1rem/1.5 sans-serif"


def warning(cause: str, needed: str) -> Markup:
    """`cause` is a key under `unfit` in offline.toml. It is shown in both languages, unless `needed` is true."""
    sentences = (h("p", Words(lang)(f"offline.unfit.{cause}"), lang=lang) for lang in LANGUAGES)
    check = Markup(f"if(!({needed}))document.currentScript.previousSibling.hidden=false")
    return join(h("div.unfit", sentences, hidden=True, role="alert", style=LOOK), h("script", check))
