import os
import shutil
import warnings

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import servers
from tests.support.phone import PHONE, Phone

expect.set_options(timeout=30_000)  # the usual 5 seconds are too few on a busy machine


@pytest.fixture(scope="session")
def missing():
    """Skips loudly for want of a program, except under CI, where it fails."""

    def report(what):
        if os.environ.get("CI"):
            pytest.fail(what)
        warnings.warn(f"TESTS SKIPPED: {what}", stacklevel=1)
        pytest.skip(what)

    return report


@pytest.fixture(scope="session")
def browser(missing):
    with sync_playwright() as playwright:
        try:
            chromium = servers.launch_chromium(playwright)
        except Error as error:
            missing(f"Chromium does not start: {error}")
        if not chromium:
            missing("no Chromium was found or could be installed; put one on PATH or in $CHROMIUM")
        yield chromium
        chromium.close()


@pytest.fixture
def nginx(missing):
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or missing("nginx is not installed")


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    with servers.explainer(cwd=tmp_path_factory.mktemp("elsewhere")) as server:
        yield server.url


@pytest.fixture(scope="session")
def public_site(browser):
    """Its links are ones that guests could open. With no Node in reach, it spends no time on an offline copy."""
    with servers.explainer("--public-url", servers.PUBLIC, env={"PATH": ""}) as server:
        yield server.url


@pytest.fixture
def new_phone(browser, site):
    """Each call is a new browser, with nothing stored."""
    contexts = []

    def create(lang="en", site=site, saves_data=True, **options):
        defaults = {"viewport": PHONE, "locale": {"ko": "ko-KR", "en": "en-GB"}[lang], "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].grant_permissions(["clipboard-read", "clipboard-write"])
        return Phone(contexts[-1], site, saves_data)

    yield create
    for context in contexts:
        context.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()
