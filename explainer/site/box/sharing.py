"""The link that keeps a box when the browser does not, and passes it on."""

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.ui.html import h
from explainer.ui.page import Visit
from explainer.ui.sharing import is_local, qr_code, share_button


def sharing(visit: Visit, game: str, tonight: Tonight | None) -> Markup | None:
    """None while there is nothing to pass on."""
    t = visit.t
    if not visit.box and not (tonight and (tonight.changed or tonight.answers)):
        return None
    url = visit.url("box", game=game, box=visit.box, tonight=tonight)
    link, title = visit.absolute(url), t("box.page_title", game=t(f"{game}.short_title"))
    copy = h("button.button", t("box.share.copy"), type="button", data_copy=link, id="copy-box")
    send = h("div", h("p", t("box.share.help")), h("div.row", copy, share_button(visit, url, title)))
    code = None if is_local(visit.site) else qr_code(link, t("box.share.qr"))
    return h(
        "section.box-sharing",
        h("h2", t("box.share.title")),
        h("div.stub", code, send),
        id="box-sharing",
        data_lasting=True,
    )
