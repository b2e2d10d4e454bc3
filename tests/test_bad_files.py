"""Files that are broken, missing or not Unicode."""

import base64
import os
import shutil
import subprocess
import sys

import pytest

from explainer.authoring.checks import notices
from explainer.catalog import GAMES
from explainer.cli import main
from explainer.games.frenzy.rules.box import PRACTICE_SET
from explainer.startup import load_files
from explainer.text.folders import ROOT
from tests.support.pages import drawn
from tests.support.servers import free_port
from tests.support.sweeps import each

SHEET = '{"players": [{"name": "%s", "coins": 3}]}'
SAVED = [("Åsa", "cp1252", "CP949"), ("José", "cp1252", "Windows-1252"), ("민수", "cp949", "CP949")]


@pytest.fixture
def project(tmp_path):
    for folder in ("explainer", "content", "scenarios", ".streamlit"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("previews"))
    for script in ROOT.glob("streamlit_*.py"):
        shutil.copy(script, tmp_path)
    return tmp_path


def started(folder, *command, **env):
    env = os.environ | {"PYTHONPATH": str(folder)} | env
    return subprocess.run(
        [sys.executable, "-m", *command], cwd=folder, env=env, capture_output=True, text=True, timeout=90
    )


@pytest.mark.parametrize(
    ("file", "text"),
    each(
        [
            ("content/ko/ui.toml", "site = "),
            ("content/en/frenzy/score.toml", None),
            ("content/en/host.toml", ""),
            ("content/ko/belratti/rules.md", None),
            ("content/en/frenzy/rules.md", "# Frenzy {#title}\n"),
        ]
    ),
)
def test_a_bad_content_file_is_one_line(project, file, text):
    path = project / file
    path.unlink() if text is None else path.write_text(text, encoding="utf-8")
    ended = started(project, "explainer", "--port", str(free_port()))
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1) and ended.stderr.startswith(f"{path}: ")


@pytest.mark.parametrize(("name", "cause"), [("ui.toml", "This is not valid TOML"), ("faults.toml", "toml_end")])
@pytest.mark.slow
def test_check_and_score_name_a_broken_strings_file(project, name, cause):
    (project / "content/en" / name).write_text("site = ", encoding="utf-8")
    for command, status in ((["check"], 1), (["score", "none.json", "--lang", "en"], 2)):
        ended = started(project, "explainer", *command, LC_ALL="C.UTF-8")
        assert ended.returncode == status and f"{name}: {cause}" in ended.stdout + ended.stderr
        assert "Traceback" not in ended.stderr


@pytest.mark.slow
def test_streamlit_run_names_a_bad_box_file():
    flags = ["--server.address=127.0.0.1", f"--server.port={free_port()}", "--server.headless=true"]
    ended = started(ROOT, "streamlit", "run", "streamlit_app.py", *flags, EXPLAINER_BOX="no-box.toml", LC_ALL="C.UTF-8")
    assert ended.returncode == 2 and "no-box.toml: We can't open" in ended.stderr and "Traceback" not in ended.stderr


@pytest.mark.slow
def test_the_plain_script_shows_a_bad_box_file(monkeypatch):
    from streamlit.testing.v1 import AppTest

    from explainer.server import script

    monkeypatch.setenv("EXPLAINER_BOX", "no-box.toml")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(script.Serving, "options", None)
    script.use_environment.cache_clear()
    app = AppTest.from_file(str(ROOT / "streamlit_plain.py"), default_timeout=60).run()
    assert not app.exception and app.text[0].value.startswith("no-box.toml: We can't open")


@pytest.mark.parametrize(("name", "encoding", "named"), [*SAVED, ("Åsa", "utf-8", ""), ("민수", "utf-16", "")])
def test_a_sheet_that_is_not_unicode_opens_with_a_notice(tmp_path, capsys, name, encoding, named):
    data = (SHEET % name).encode(encoding)
    (tmp_path / "sheet.json").write_bytes(data)
    assert main(["score", str(tmp_path / "sheet.json"), "--json", "--lang", "en"]) == 0
    page = drawn("score?lang=en", ops=(("file", base64.b64encode(data).decode()),))
    for said in (capsys.readouterr().err, page.text):
        assert f"read it as {named}." in said if named else "Unicode" not in said


def test_a_box_or_an_authors_file_that_is_not_unicode_gets_a_notice(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(GAMES, "frenzy", GAMES["frenzy"])
    box, lesson = tmp_path / "box.toml", tmp_path / "content/lesson.md"
    box.write_bytes(("# Café\n" + PRACTICE_SET.read_text(encoding="utf-8")).encode("cp1252", "replace"))
    lesson.parent.mkdir()
    lesson.write_bytes("# 위작\n\n위작을 찾아요.\n".encode("cp949"))
    load_files(str(box))
    assert "Windows-1252" in capsys.readouterr().err
    first, second = notices(str(box), lesson.parent, tmp_path / "scenarios")
    assert first.startswith(f"{lesson}: ") and "CP949" in first
    assert second.startswith(f"{box}: ") and "Windows-1252" in second
