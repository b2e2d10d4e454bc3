"""deploy/nginx.conf in real nginx: HTTPS, a sub-path, and two replicas of which one is killed."""

import json
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from explainer.text.folders import ROOT
from tests.practice.sittings import address, record_of
from tests.support import servers

pytestmark = pytest.mark.extended

SHEET = ROOT / "tests/fixtures/sheets/three-way-tie.json"


class Cluster:
    def __init__(self, stack, nginx, folder):
        self.log, self.replicas = folder / "error.log", {}
        for _ in range(2):
            port = servers.free_port()
            self.replicas[port] = stack.enter_context(servers.explainer(port=port, env={"PATH": ""}))
        port = servers.free_port()
        self.site = f"https://127.0.0.1:{port}/games/"
        certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
        shipped = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
        changes = dict(zip((":8501", ":8502"), (f":{replica}" for replica in self.replicas), strict=True))
        for old, new in (changes | {"listen 443": f"listen 127.0.0.1:{port}", "/etc/ssl/games": str(folder)}).items():
            shipped = shipped.replace(old, new)
        stack.enter_context(servers.nginx(nginx, folder, shipped, port))

    def kill_one(self):
        """The replicas take turns, so one of the next two taps is sent to the dead one first."""
        _, replica = self.replicas.popitem()
        replica.kill()
        replica.wait()

    def saw_a_refusal(self):
        return "Connection refused" in self.log.read_text(encoding="utf-8")


@pytest.fixture
def cluster(missing, nginx, tmp_path):
    if not shutil.which("openssl"):
        missing("the failover test needs openssl")
    with ExitStack() as stack:
        cluster = Cluster(stack, nginx, tmp_path)
        yield cluster
        assert cluster.saw_a_refusal(), "no request was sent to the dead replica"


@pytest.fixture
def guest(new_phone, cluster):
    return new_phone(site=cluster.site, ignore_https_errors=True)


def test_mid_lesson(guest, cluster):
    guest.open("learn?game=belratti&lesson=setup").tap('[data-target="card:sailboat"]').tap(".next")
    assert guest.page.locator('[property="og:image"]').get_attribute("content").startswith(cluster.site + "art/")
    guest.page.evaluate("window.neverReloaded = true")
    cluster.kill_one()
    assert guest.tap(".next").tap('[data-target="number:3"]').has(".outcome.right")
    assert "step=talk&" in guest.tap(".next").page.url
    assert guest.page.evaluate("window.neverReloaded")
    assert guest.page.locator("[data-share]").get_attribute("data-share").startswith(cluster.site + "learn?")


def test_mid_game(guest, cluster):
    def move():
        guest.tap(".hinted")

    guest.open(address(record_of("frenzy-4", 1))).tap(".tool.hint")
    for _ in range(4):
        move()
    table = guest.text(".in-play")
    cluster.kill_one()
    move()
    assert guest.text(".in-play") != table
    assert guest.tap(".tool.undo").text(".in-play") == table
    assert guest.tap(".finish").has(".afterwards")


def test_mid_sheet_with_an_upload_and_a_download(guest, cluster):
    guest.open("score?at=wages").tap('[data-do="set player.0.clerks 2"]')
    cluster.kill_one()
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
