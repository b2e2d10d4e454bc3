"""A phone that keeps the site, and its tabs."""

from tests.support import servers
from tests.support.phone import Phone


def reaches(phone, state):
    phone.page.wait_for_selector(f"html[data-offline={state}]", state="attached", timeout=180_000)
    return phone


def new_tab(phone, url):
    tab = Phone(phone.context, phone.site, saves_data=False)
    tab.page.set_default_timeout(90_000)
    tab.page.goto(tab.site + url)
    tab.page.wait_for_selector("h1")
    return tab


def with_the_server_gone(new_phone, kept_at, opened):
    """A new tab at `opened`, once the page `kept_at` has kept the site and its server has been killed."""
    with servers.explainer() as server:
        phone = reaches(new_phone(site=server.url, saves_data=False).open(kept_at), "ready")
        server.kill()
    phone.page.close()
    return new_tab(phone, opened).settle()
