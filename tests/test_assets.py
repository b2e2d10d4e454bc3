"""The browser's script, as it is served."""

import re

from explainer.text.folders import PACKAGE


def test_no_script_nests_template_literals():
    """rjsmin would take the spaces out of the inner one."""
    scripts = (path for path in PACKAGE.rglob("*.js") if "node_modules" not in path.parts)
    assert not [path for path in scripts if re.search(r"\$\{[^}]*`", path.read_text(encoding="utf-8"))]
