"""deploy/nginx.conf in real nginx: HTTPS, a sub-path, and two replicas of which one is killed."""

import json
import shutil
import subprocess
import time
from contextlib import ExitStack

import psutil
import pytest

from explainer.text.folders import ROOT
from tests.practice.sittings import address, record_of
from tests.support import servers

pytestmark = pytest.mark.extended

SHEET = ROOT / "tests/fixtures/sheets/three-way-tie.json"


class Cluster:
    def __init__(self, stack, nginx, folder):
        self.stack, port = stack, servers.free_port()
        self.replicas = {}
        for _ in range(2):
            self.start(servers.free_port())
        self.site = f"https://127.0.0.1:{port}/games/"
        certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
        shipped = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
        changes = dict(zip((":8501", ":8502"), (f":{replica}" for replica in self.replicas), strict=True))
        for old, new in (changes | {"listen 443": f"listen 127.0.0.1:{port}", "/etc/ssl/games": str(folder)}).items():
            shipped = shipped.replace(old, new)
        stack.enter_context(servers.nginx(nginx, folder, shipped, port))

    def start(self, port):
        self.replicas[port] = self.stack.enter_context(servers.explainer(port=port))

    def holding_a_socket(self):
        """nginx closes every connection to a replica after its request, except a WebSocket."""
        for _ in range(300):
            busy = [
                port
                for port, replica in self.replicas.items()
                if replica.poll() is None
                and any(link.status == "ESTABLISHED" for link in psutil.Process(replica.pid).net_connections())
            ]
            if len(busy) == 1:
                return busy[0]
            time.sleep(0.1)
        raise AssertionError("no replica holds the page's WebSocket")

    def kill_the_busy_one(self):
        port = self.holding_a_socket()
        self.replicas[port].kill()
        self.replicas[port].wait()
        return port


@pytest.fixture
def cluster(missing, nginx, tmp_path):
    if not shutil.which("openssl"):
        missing("the failover test needs openssl")
    with ExitStack() as stack:
        yield Cluster(stack, nginx, tmp_path)


@pytest.fixture
def guest(new_phone, cluster):
    return new_phone(site=cluster.site, ignore_https_errors=True)


def test_mid_lesson(guest, cluster):
    guest.open("learn?game=belratti&lesson=setup").tap('[data-target="card:sailboat"]').tap(".next")
    assert guest.page.locator('[property="og:image"]').get_attribute("content").startswith(cluster.site + "art/")
    guest.page.evaluate("window.neverReloaded = true")
    cluster.kill_the_busy_one()
    assert guest.tap('[data-target="number:2"]').has(".outcome.right")
    assert guest.tap(".next").page.locator(".finished").count() == 2
    assert guest.page.evaluate("window.neverReloaded")
    assert guest.page.locator("[data-share]").get_attribute("data-share").startswith(cluster.site + "learn?")


def test_mid_game(guest, cluster):
    def move():
        guest.tap(".hinted")

    guest.open(address(record_of("frenzy-4", 1))).tap(".tool.hint")
    for _ in range(4):
        move()
    table = guest.text(".in-play")
    cluster.kill_the_busy_one()
    move()
    assert guest.text(".in-play") != table
    assert guest.tap(".tool.undo").text(".in-play") == table
    assert guest.tap(".finish").has(".afterwards")


def test_mid_sheet_with_an_upload_and_a_download(guest, cluster):
    guest.open("score?at=wages").tap('[data-do="set player.0.clerks 2"]')
    cluster.kill_the_busy_one()
    for seat in (1, 2, 3):
        guest.page.click(f'[data-do="set player.{seat}.upgraded_clerks {seat}"]')
    chosen = guest.settle().reload().page.locator(".calc-pick[aria-pressed=true]")
    assert chosen.all_inner_texts() == list("20010203")
    guest.go("score?at=setup").page.set_input_files("[data-open]", SHEET)
    guest.page.wait_for_selector(".calc-ranking")
    with guest.tap('[data-do="go share"]').tap("#calc-files summary").page.expect_download() as download:
        guest.tap('[data-download$=".json"]')
    saved = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert [player["coins"] for player in saved["players"]] == [14, 3, 4, 2]
