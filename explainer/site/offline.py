"""/offline: keeps the site on this device, or removes it. The browser's script fills in the offline copy's state."""

from explainer.ui.html import h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit

WORKS = ("score", "learn", "rules", "practice")


def page(visit: Visit) -> Page:
    t = visit.t
    controls = h(
        "section.panel",
        h("img", src="art/app/192.png", alt=""),
        h("p", data_copy_status=True),
        h("progress", data_copy_progress=True, hidden=True),
        h("button.button", t("offline.keep"), type="button", data_keep="start", data_once=True),
        h("button.button.quiet.once-kept", t("offline.remove"), type="button", data_keep="remove", data_once=True),
        h("p.aside.once-kept", t("offline.remove_help")),
    )
    body = h(
        "div.narrow.keeping",
        h("h1", t("offline.title")),
        h("p", t("offline.description")),
        controls if visit.routes else notice(t("offline.status.unavailable")),
        h("ul", [h("li", icon(name), t(f"offline.works.{name}")) for name in WORKS]),
        h("p.aside.once-kept", t("offline.home_screen")),
    )
    return Page(t("offline.title"), body, {}, t("offline.description"))
