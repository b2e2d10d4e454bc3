"""The command on Windows and macOS, and on IPv6, all mocked."""

import io
import locale
import os
import socket
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

import run
from explainer.cli import main
from explainer.server import serve
from explainer.text.terminal import terminal_language


@pytest.fixture
def korean_windows(monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locale, "getlocale", lambda: ("Korean_Korea", "949"))


@pytest.fixture
def listen(monkeypatch):
    """Stands in for the socket, so that nothing is bound or served."""
    monkeypatch.setattr(serve.socket, "create_server", listen := MagicMock())
    monkeypatch.setattr(serve, "uvicorn", MagicMock())
    monkeypatch.setattr(serve, "create_app", MagicMock())
    monkeypatch.setattr(serve, "home_addresses", lambda: ["192.168.0.7"])
    return listen


def test_the_environment_links_to_its_python(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "bin/python")
    monkeypatch.setattr(run.venv, "create", create := MagicMock())
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: 0)
    run.install("")
    assert create.call_args.kwargs["symlinks"] == (os.name != "nt")


@pytest.mark.parametrize("real", ["Wi-Fi", "wlan0", "en0", "이더넷"])
@pytest.mark.parametrize("virtual", ["VMware Network Adapter VMnet8", "Ethernet 2", "vEthernet (WSL)", "bridge100"])
def test_the_real_network_comes_first(monkeypatch, real, virtual):
    addresses = {virtual: "192.168.56.1", real: "172.30.1.7"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=value)] for name, value in addresses.items()}
    monkeypatch.setattr(serve.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(serve.psutil, "net_if_stats", lambda: dict.fromkeys(entries, SimpleNamespace(isup=True)))
    assert serve.home_addresses()[0] == "172.30.1.7"


def test_without_lang_the_system_decides(korean_windows, monkeypatch):
    assert terminal_language() == "ko"
    for other in ("en_US.UTF-8", "kok_IN"):
        monkeypatch.setenv("LANG", other)
        assert terminal_language() == "en"


@pytest.mark.parametrize(("encoding", "said"), [("cp1252", "Guests can open"), ("cp949", "접속할 주소")])
def test_output_that_is_not_unicode(korean_windows, listen, monkeypatch, encoding, said):
    monkeypatch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
    assert main(["--host", "0.0.0.0", "--public-url", "https://example.org/게임🎲"]) == 0
    printed = out.buffer.getvalue().decode(encoding)
    assert said in printed and "\\u258" not in printed  # no QR code made of escapes


@pytest.mark.parametrize(("host", "both", "announced"), [("::", True, "192.168.0.7"), ("[::1]", False, "[::1]")])
def test_ipv6_listens_where_it_announces(listen, capsys, host, both, announced):
    assert main(["--host", host]) == 0
    assert listen.call_args.kwargs["dualstack_ipv6"] is both
    assert f"http://{announced}:8501/" in capsys.readouterr().out
