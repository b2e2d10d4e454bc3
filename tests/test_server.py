"""The served HTML and files, as a chat app or curl sees them."""

import asyncio
import gzip
import http.client
import io
import json
import re
import socket
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlsplit

import brotli
import pytest
from PIL import Image
from starlette.requests import Request
from starlette.responses import FileResponse

from explainer.catalog import GAMES
from explainer.cli import main
from explainer.server import serve
from explainer.server.compression import held_response
from explainer.server.routes import page
from explainer.site.router import PAGES
from explainer.teaching.lessons.library import lessons
from explainer.text.folders import ROOT
from explainer.text.strings import LANGUAGES, Words
from tests.support import servers
from tests.support.pages import Parsed

Answer = namedtuple("Answer", "status headers body")
NO_NODE = {"PATH": ""}  # so that no offline copy is compiled meanwhile


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with servers.explainer(cwd=tmp_path_factory.mktemp("elsewhere"), env=NO_NODE) as server:
        yield server.url


def get(site, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(site).netloc)
    connection.request(
        "POST" if body else "GET", f"/{path}", body, {k.replace("_", "-"): v for k, v in headers.items()}
    )
    response = connection.getresponse()
    return Answer(response.status, response.headers, response.read())


def preview(site, path, **headers):
    return Parsed(get(site, path, **headers).body.decode()).preview


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_lesson_has_its_own_preview(site, lang):
    pictures = []
    for game in GAMES:
        for lesson in lessons(GAMES[game]).values():
            tags = preview(site, f"learn?game={game}&lesson={lesson.id}&lang={lang}")
            assert tags["og:title"].startswith(lesson.texts[lang].title) and tags["og:description"]
            assert tags["og:image"].startswith(site)
            picture = Image.open(io.BytesIO(get(site, tags["og:image"].removeprefix(site)).body))
            assert (picture.format, picture.width) == ("JPEG", int(tags["og:image:width"]))
            pictures.append(picture.tobytes())
    assert len(set(pictures)) == len(pictures)


def test_a_hosts_link_previews_tonights_table(site):
    tags = preview(site, "learn?game=frenzy&lesson=setup&tonight=frenzy-3-mode.extreme&lang=ko")
    assert "3명" in tags["og:description"] and "극한 도전" in tags["og:description"]


def test_parameters_and_headers_stay_text(site):
    markup = '"><script>alert(1)</script>'
    for path in (f"search?q={quote(markup)}", f"rules?game=frenzy&rule={quote(markup)}", quote(markup)):
        assert b"<script>alert" not in get(site, path, X_Forwarded_Host=markup).body


def test_the_address_comes_from_the_proxy_or_the_owner(site):
    headers = {"X_Forwarded_Host": "example.org", "X_Forwarded_Proto": "https", "X_Forwarded_Prefix": "/games"}
    assert preview(site, "?lang=en", **headers)["og:url"] == "https://example.org/games/?lang=en"
    with servers.explainer("--public-url", "https://example.org/cafe", env=NO_NODE) as server:
        assert preview(server.url, "")["og:image"].startswith("https://example.org/cafe/art/")
        reply = json.loads(get(server.url, "exchange", '{"url": "rules?game=frenzy"}').body)
        assert 'data-share="https://example.org/cafe/rules?' in reply["html"]


def test_a_page_is_drawn_in_the_browsers_language_and_revalidated(site):
    first = get(site, "", Accept_Language="ko-KR")
    assert '<html lang="ko" ' in first.body.decode() and "벨라티" in first.body.decode()
    assert get(site, "", Accept_Language="ko-KR", If_None_Match=first.headers["ETag"]).status == 304


def test_files_are_compressed_and_carry_the_theme(site):
    sheet = get(site, "site.css", Accept_Encoding="gzip")
    assert b"--page:#f8f1e4" in gzip.decompress(sheet.body) and "immutable" in sheet.headers["Cache-Control"]
    icon = get(site, "art/icons/game.svg", Accept_Encoding="gzip, br")
    assert brotli.decompress(icon.body).startswith(b"<svg") and "max-age=604800" in icon.headers["Cache-Control"]
    assert get(site, "art/icons/game.svg", Accept_Encoding="br", If_None_Match=icon.headers["ETag"]).status == 304
    script = re.search(r'src="\./([^"]+\.js)"', get(site, "notebook").body.decode())[1]
    assert brotli.decompress(get(site, script, Accept_Encoding="gzip, br").body) == get(site, script).body


@pytest.mark.parametrize(
    "path", ["media/a.png", "component/a/b.html", "static/a", "auth/logout", "_stcore/host-config"]
)
def test_streamlit_answers_its_own_paths(site, path):
    assert b'id="site"' not in get(site, path).body
    assert b'id="site"' in get(site, f"not-{path}").body


def test_streamlit_run_serves_the_same_site_also_under_a_base_path(site, tmp_path):
    with servers.streamlit_run(
        ROOT / "streamlit_app.py", "--server.baseUrlPath=games", base_path="games/", cwd=tmp_path, env=NO_NODE
    ) as server:
        for path in ("", "learn?game=frenzy&lesson=setup", "print?game=belratti", "healthz", "site.js", "nowhere"):
            ours = get(site, path, Host="example.org", X_Forwarded_Prefix="/games")
            theirs = get(server.url, f"games/{path}", Host="example.org")
            assert (theirs.status, theirs.body) == (ours.status, ours.body), path


def test_an_unknown_path_gets_a_way_home(site):
    lost = get(site, "learn/frenzy")
    assert lost.status == 404 and Parsed(lost.body.decode()).values("href")[0] == "./../"
    assert get(site, "Score/?lang=ko").headers["Location"] == "./../score?lang=ko"
    assert get(site, "art/missing.svg").status == 404


def test_a_fault_of_ours_is_status_500_with_a_way_on(monkeypatch):
    monkeypatch.setitem(PAGES, "flow", lambda visit: 1 / 0)
    response = page(
        Request({"type": "http", "scheme": "http", "path_params": {"path": "flow"}, "query_string": b"", "headers": []})
    )
    assert response.status_code == 500 and Words("en")("ui.lost.home") in response.body.decode()


def test_health_and_the_limits_of_a_message(site):
    assert get(site, "healthz").body == b"ok"
    assert json.loads(get(site, "exchange", '{"id": "7", "url": "flow?game=frenzy"}').body)["id"] == "7"
    assert get(site, "exchange", json.dumps({"ops": [[]] * 30_000})).status == 413
    assert get(site, "exchange", "[" * 100_000).status == 400
    assert get(site, "exchange", " " * (3 * 1024 * 1024 + 1)).status == 413


def test_serving_a_network_prints_its_address_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(serve, "home_addresses", lambda: ["192.168.0.7"])
    serve.announce("0.0.0.0", 8501, Words("en"))
    printed = capsys.readouterr().out
    assert "http://192.168.0.7:8501/" in printed and "█" in printed
    serve.announce("127.0.0.1", 8501, Words("en"))
    assert "--host 0.0.0.0" in capsys.readouterr().out


def test_a_port_in_use_gets_one_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--port", str(taken.getsockname()[1])]) == 2
    assert "--port" in capsys.readouterr().err


def test_a_held_file_is_whole_though_the_browser_has_left(tmp_path):
    async def left():
        return {"type": "http.disconnect"}

    (file := tmp_path / "long.js").write_bytes(b"x" * 300_000)
    scope = {"type": "http", "method": "GET", "headers": []}
    with ThreadPoolExecutor() as thread:  # Playwright's event loop may be running in this one
        start, body = thread.submit(asyncio.run, held_response(FileResponse(file), scope, left)).result()
    assert start["status"] == 200 and len(body) == 300_000
