"""`explainer export`: the offline copy's files, the prerendered pages, and a document for each path."""

import json
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from explainer.catalog import parse_tonight
from explainer.client.document import exported
from explainer.engine.tonight import Tonight
from explainer.offline import prerender, pyodide
from explainer.offline.export_folder import earlier_files, write_files
from explainer.offline.site_files import MANIFEST, site_files
from explainer.options import Options, SetupError
from explainer.site.common.invitations import invitation_paths
from explainer.site.router import PATHS, show, visit_to
from explainer.text.strings import Words
from explainer.ui.art import art_files


def documents(public_url: str, index: Mapping[str, object]) -> dict[str, bytes]:
    """By their names from the site's root. With no public URL, nothing in them names a host."""
    found = {}
    for path in (*PATHS, *invitation_paths()):
        shown = show(replace(visit_to(path, memory_pending=True, static=True), site=public_url))
        address = f"{path}?lang={shown.visit.t.lang}" if path in invitation_paths() else None
        found[f"{path}/index.html".lstrip("/")] = exported(shown, "../" if path else None, index, address)
        if public_url and not path:  # it is shown at any depth, so it has to know where the root is
            found["404.html"] = exported(shown, urlsplit(public_url).path, index)
    return {name: text.encode() for name, text in found.items()}


def export_files(options: Options, tonights: Iterable[Tonight | None]) -> dict[str, Path | bytes]:
    """By their names from the site's root. Raises SetupError."""
    pyodide.fetch()  # the likeliest fault is reported before the long work
    with ThreadPoolExecutor(1) as pool:  # Node compiles the site while the pages are drawn
        compiling = pool.submit(site_files, options, static=True)
        packs, index = prerender.pack_files(prerender.packs(tonights, options.public_url))
        copy = compiling.result()
    manifest = copy[MANIFEST]
    assert isinstance(manifest, bytes)
    index["copy"] = json.loads(manifest)["version"]
    return {**art_files(), **copy, **packs, **documents(options.public_url, index)}


def _named_tonight(text: str, t: Words) -> Tonight:
    """From a `tonight` value, or from a link that has one. Raises SetupError."""
    tonight = parse_tonight(text) or visit_to(f"?{text.partition('?')[2]}").tonight
    if not tonight:
        raise SetupError(t("ui.export.bad_tonight", text=text))
    return tonight


def run_export(folder: Path, options: Options, named: Sequence[str], lang: str) -> int:
    """`named` are the host's own tables. Raises SetupError."""
    t = Words(lang)
    tonights = [*prerender.usual_tonights(), *(_named_tonight(word, t) for text in named for word in text.split())]
    earlier_files(folder, t)  # a wrong folder is refused before anything is downloaded
    files = export_files(options, tonights)
    write_files(folder, files, t)
    size = sum((folder / name).stat().st_size for name in files)
    print(t("ui.export.done", n=len(files), size=round(size / 1e6), folder=folder))
    if not options.public_url:
        print(t("ui.export.no_address"))
    return 0
