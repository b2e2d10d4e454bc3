"""The notices that must ship with the libraries that a browser is given."""

from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions

INTERPRETER = """Pyodide: Mozilla Public License 2.0. Source and licence: https://github.com/pyodide/pyodide
CPython: Copyright (c) 2001 Python Software Foundation, PSF License 2. https://docs.python.org/3/license.html
Its standard library is cut to the modules in use, and compiled without docstrings.
"""


def licences(packages: Iterable[str]) -> str:
    """`packages` are top-level import names. Those of the standard library have no licence file of their own."""
    owners, parts = packages_distributions(), [INTERPRETER]
    for name in sorted({name for package in packages if package != "explainer" for name in owners.get(package, [])}):
        files = [file for file in distribution(name).files or [] if file.name.upper().startswith("LICEN")]
        parts += [f"== {name} ==", *(file.read_text(encoding="utf-8") for file in files)]
    return "\n\n".join(parts)
