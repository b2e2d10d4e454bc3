"""Fetching Pyodide and building the bundle, apart from any browser."""

import gzip
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from explainer.offline import pyodide
from explainer.offline.bundle import build
from explainer.offline.cache import CACHE, cached
from explainer.offline.site_files import site_files
from explainer.options import Options, SetupError

needs_pyodide = pytest.mark.skipif(not shutil.which("npm"), reason="installs Pyodide with npm")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE, str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_lock_file_pins_every_package_and_names_no_host():
    text = (pyodide.PINNED / "package-lock.json").read_text(encoding="utf-8")
    assert "://" not in text
    assert all("integrity" in package for name, package in json.loads(text)["packages"].items() if name)


def test_without_npm_one_line_says_so_and_nothing_is_left(cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError, match=r"^npm is needed.*Node\.js.*$"):
        pyodide.fetch()
    assert not list(cache.iterdir())


@needs_pyodide
@pytest.mark.slow
def test_without_a_network_one_line_says_so_and_nothing_is_left(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with pytest.raises(SetupError, match=r"^npm could not download Pyodide: .+$"):
        pyodide.fetch()
    assert not list(cache.iterdir())


def test_a_cache_that_cannot_be_written_is_named(cache):
    cache.write_text("a file in the way")
    with pytest.raises(SetupError, match=CACHE):
        cached("part", lambda folder: None)


def test_two_who_fill_the_cache_at_once_get_one_whole_folder(cache):
    both_began = threading.Barrier(2, timeout=30)

    def fill(folder):
        (folder / "first").touch()
        both_began.wait()
        (folder / "last").touch()

    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(lambda _: cached("part", fill), range(2))) == {cache / "part"}
    assert sorted(path.name for path in cache.rglob("*")) == ["first", "last", "part"]


@needs_pyodide
@pytest.mark.slow
def test_once_built_another_box_or_address_needs_no_node(tmp_path, monkeypatch):
    plain, box = build(Options()), tmp_path / "box.toml"
    monkeypatch.setenv("PATH", "")
    versions = [build(Options()).version, build(Options(public_url="https://example.org/")).version]
    for text in ("version = 1", "version = 1 "):
        box.write_text(text)
        versions.append(build(Options(str(box))).version)
    assert versions[0] == plain.version
    assert len(set(versions)) == len(versions)


@needs_pyodide
@pytest.mark.slow
def test_the_whole_download_is_within_its_limit():
    named = site_files(Options(), False)
    assert {name.rpartition(".")[2] for name in named} == {
        "bin",
        "css",
        "js",
        "json",
        "png",
        "svg",
        "txt",
        "woff2",
    }  # any host's
    files = (file if isinstance(file, bytes) else file.read_bytes() for file in named.values())
    assert sum(len(gzip.compress(content, 6)) for content in files) <= 6_500_000


@needs_pyodide
@pytest.mark.slow
def test_the_libraries_licences_travel_with_them():
    (text,) = (path.read_text(encoding="utf-8") for path in build(Options()).files.values() if path.stem == "licences")
    assert all(said in text for said in ("Mozilla Public License", "== segno ==", "Copyright 2010 Pallets"))
    assert "== streamlit ==" not in text


@needs_pyodide
@pytest.mark.slow
def test_pyodide_has_its_guard_against_a_crash_on_ios():
    assert "iPad|iPhone" in (pyodide.fetch() / "pyodide.asm.mjs").read_text(encoding="utf-8")
