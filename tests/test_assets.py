"""The browser's script and stylesheet, as they are served."""

import re

from explainer.client import assets
from explainer.text.folders import PACKAGE


def test_no_script_nests_template_literals():
    """rjsmin would take the spaces out of the inner one."""
    scripts = (path for path in PACKAGE.rglob("*.js") if "node_modules" not in path.parts)
    assert not [path for path in scripts if re.search(r"\$\{[^}]*`", path.read_text(encoding="utf-8"))]


def test_every_mask_has_the_prefix_that_older_android_needs():
    css = assets.stylesheet()
    plain = re.findall(r"(?<=[{;])mask[-a-z]*:[^;}]*", css)
    assert plain and plain == re.findall(r"(?<=[{;]-webkit-)mask[-a-z]*:[^;}]*", css)
