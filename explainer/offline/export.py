"""`explainer export`: the offline copy's files, and a drawn document for each address that a file host must answer."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from explainer.client import document
from explainer.offline.export_folder import earlier_files, write_files
from explainer.offline.site_files import site_files
from explainer.options import Options
from explainer.site.common.invitations import invitation_paths
from explainer.site.router import PATHS, show, visit_to
from explainer.text.strings import Words
from explainer.ui.art import art_files


def _document(path: str, public_url: str) -> bytes:
    """With no public URL, nothing in it names a host."""
    shown = show(replace(visit_to(path, memory_pending=True, static=True), site=public_url))
    address = shown.url if path in invitation_paths() else None
    return document.document(shown, "../" if path else None, static=True, address=address).encode()


def documents(public_url: str) -> dict[str, bytes]:
    """By their names from the site's root."""
    paths = (*PATHS, *invitation_paths())
    found = {f"{path}/index.html".lstrip("/"): _document(path, public_url) for path in paths}
    if public_url:  # it is shown at any depth, so it has to know where the root is
        found["404.html"] = document.shell(urlsplit(public_url).path, static=True).encode()
    return found


def run_export(folder: Path, options: Options, lang: str) -> int:
    """Raises SetupError."""
    t = Words(lang)
    earlier_files(folder, t)  # a wrong folder is refused before anything is downloaded
    files = {**art_files(), **site_files(options, static=True), **documents(options.public_url)}
    write_files(folder, files, t)
    size = sum((folder / name).stat().st_size for name in files)
    print(t("ui.export.done", n=len(files), size=round(size / 1e6), folder=folder))
    if not options.public_url:
        print(t("ui.export.no_address"))
    return 0
