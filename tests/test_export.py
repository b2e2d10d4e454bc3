"""The export's documents and its folder. tests/browser/test_export.py runs a whole one."""

import json
import re
from urllib.parse import urljoin

import pytest
from starlette.requests import Request

from explainer.catalog import GAMES, parse_tonight
from explainer.cli import main
from explainer.offline import export
from explainer.offline.export import documents
from explainer.offline.export_folder import FILE_LIST, write_files
from explainer.options import SetupError
from explainer.server import routes
from explainer.site.router import PATHS, answer, show, visit_to
from explainer.teaching.lessons.library import core_path, path_for
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.art import ART, art_files
from tests.support.pages import Parsed

PUBLIC = "https://games.example/night/"
EN = Words("en")


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def exported():
    return {name: content.decode() for name, content in documents(PUBLIC, {}).items()}


def test_every_page_has_a_document_that_finds_the_root(exported):
    for path in PATHS:
        name = f"{path}/index.html".lstrip("/")
        tags = Parsed(exported[name]).tags
        base = urljoin(PUBLIC + name, next((a["href"] for tag, a in tags if tag == "base"), "./"))
        assert base == PUBLIC and "data-static" in tags[0][1]
    assert '<base href="/night/">' in exported["404.html"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_an_invitation_has_its_preview_and_opens_the_first_lesson(exported, game, lang):
    host = answer({"url": f"host?game={game}&players=3&guests={lang}", "origin": PUBLIC, "static": True})
    link = Parsed(host["html"]).values("data-copy")[-1]
    assert link == f"{PUBLIC}invite-{game}-{lang}/?tonight={game}-3"
    page, first = Parsed(exported[f"invite-{game}-{lang}/index.html"]), core_path(GAMES[game])[0]
    assert page.values("lang")[0] == lang and not page.has_class("table")  # which might not be tonight's
    assert first.texts[lang].title in page.preview["og:title"]
    picture = page.preview["og:image"].removeprefix(PUBLIC)
    assert picture == f"art/previews/{game}-lesson-{first.id}-{lang}.jpg" and picture in art_files()
    assert "og:url" not in page.preview  # a chat app would preview that address instead, or link to it
    opened = show(visit_to(link.removeprefix(PUBLIC), languages=Words(lang).other.lang))
    assert opened.url.startswith(f"learn?game={game}&lesson={first.id}&")
    assert opened.url.endswith(f"&tonight={game}-3&lang={lang}")


def test_the_served_site_opens_an_exports_invitation():
    scope = {"type": "http", "path_params": {"path": "invite-frenzy-ko/"}, "query_string": b"tonight=frenzy-3"}
    moved = urljoin(f"{PUBLIC}invite-frenzy-ko/", routes.page(Request(scope)).headers["location"])
    first = path_for(GAMES["frenzy"], parse_tonight("frenzy-3"))[0]
    assert moved == f"{PUBLIC}learn?game=frenzy&lesson={first.id}&lang=ko&tonight=frenzy-3"


def test_with_no_public_url_no_document_names_a_host():
    for name, content in documents("", {}).items():
        assert not re.search(r"127\.0\.0\.1|localhost|data-local", content.decode()), name


def test_a_new_export_replaces_only_what_the_last_one_wrote(tmp_path):
    (tmp_path / ".git").mkdir()
    write_files(tmp_path, {"index.html": b"old", "copy/1/worker.js": b"", "art/old.svg": b""}, EN)
    (tmp_path / "CNAME").write_text("games.example")
    (tmp_path / "art/mine.svg").write_text("")
    write_files(tmp_path, {"index.html": b"new", "copy/2/worker.js": b""}, EN)
    kept = {".git", "CNAME", "art", "art/mine.svg"}
    assert names(tmp_path) == kept | {FILE_LIST, "index.html", "copy", "copy/2", "copy/2/worker.js"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_an_export_that_was_cut_off_can_be_run_again(tmp_path):
    with pytest.raises(SetupError, match="Can't write"):
        write_files(tmp_path, {"first.html": b"", "second.html": tmp_path / "gone"}, EN)
    write_files(tmp_path, {"index.html": b""}, EN)
    assert names(tmp_path) == {FILE_LIST, "index.html"}


@pytest.mark.parametrize("record", [None, "not JSON", "{}", json.dumps(["../notes.txt"])])
def test_a_folder_that_is_no_export_is_refused_and_left_alone(tmp_path, capsys, record):
    folder = tmp_path / "mine"
    folder.mkdir()
    (tmp_path / "notes.txt").write_text("mine")
    (folder / "index.html").write_text("mine")
    if record:
        (folder / FILE_LIST).write_text(record)
    before = names(tmp_path)
    assert main(["export", str(folder)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert str(folder) in message
    assert names(tmp_path) == before and (folder / "index.html").read_text() == "mine"


@pytest.mark.parametrize(
    ("fault", "cause"), [("file", "notes.txt"), ("box", "none.toml"), ("tonight", "frenzy-9"), ("npm", "Node.js")]
)
def test_what_stops_an_export_is_one_line_and_nothing_is_written(tmp_path, monkeypatch, capsys, fault, cause):
    (tmp_path / "notes.txt").write_text("mine")
    monkeypatch.setenv("EXPLAINER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.chdir(tmp_path)
    arguments = {
        "file": ["notes.txt"],
        "box": ["site", "--box", "none.toml"],
        "tonight": ["site", "--tonight", "frenzy-9"],
        "npm": ["site"],
    }[fault]
    assert main(["export", *arguments]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message and names(tmp_path) <= {"notes.txt", "cache"}


def test_a_host_names_tables_by_their_values_or_their_invitations(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(export, "export_files", lambda options, tonights: asked.extend(map(str, tonights)) or {})
    links = f"{PUBLIC}invite-frenzy-ko/?box=1.z&tonight=frenzy-3-short.true {PUBLIC}learn?tonight=frenzy-2-book.1xxxx"
    assert main(["export", str(tmp_path), "--tonight=belratti-5-win_at.16", "--tonight", links, "--tonight="]) == 0
    assert asked[-3:] == ["belratti-5-win_at.16", "frenzy-3-short.true", "frenzy-2-book.1xxxx"]


def test_hidden_files_among_the_pictures_are_left_out(tmp_path, monkeypatch):
    (tmp_path / "art/icons").mkdir(parents=True)
    for name in (".DS_Store", "._game.svg", "game.svg"):
        (tmp_path / "art/icons" / name).touch()
    monkeypatch.setattr("explainer.ui.art.ART", tmp_path / "art")
    monkeypatch.setattr("explainer.ui.art.PACKAGE", tmp_path)
    assert list(art_files.__wrapped__()) == ["art/icons/game.svg"]


def test_a_picture_has_our_type_whatever_the_system_says(monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda name: ("image/svg", None))
    path = ART / "icons/game.svg"
    response = routes.ArtFiles(directory=ART).file_response(path, path.stat(), {"headers": []})
    assert response.headers["content-type"] == "image/svg+xml"
