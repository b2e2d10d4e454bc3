"""The ways that a result leaves the page: a link, a QR code, text for a chat, and files."""

from dataclasses import replace

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry.address import to_params
from explainer.games.frenzy.calculator.entry.ops import GoTo
from explainer.games.frenzy.calculator.entry.screens import INTERIM_TAB, Screen
from explainer.games.frenzy.calculator.page import asking, screen_layout
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button
from explainer.games.frenzy.calculator.page.setup_screen import file_opener
from explainer.games.frenzy.calculator.report.export import as_chat_text, as_csv
from explainer.games.frenzy.calculator.sheet import Sheet, to_json
from explainer.ui.html import h, join
from explainer.ui.notices import notice
from explainer.ui.sharing import is_local, qr_code, share_button

MAX_SCANNABLE = 1000  # bytes, well within what a QR code holds; a denser one is too fine for a phone's screen


def url(ctx: ScreenContext) -> str:
    """The link to this tab's result. It holds nothing that the result doesn't need."""
    state, interim = ctx.state, ctx.state.screen in INTERIM_TAB
    draft = state.draft.shared(interim)
    if state.invented:  # its size card is known nowhere else
        draft = replace(draft, size_money=state.draft.size_money)
    params = to_params(replace(state, draft=draft, interim=state.interim if interim else ()))
    wanted = {name: params.get(name) for name in ("draft", "sheet", "interim" if interim else "invented")}
    return ctx.visit.url("score", **wanted, at=Screen.INTERIM_RESULT if interim else None, tonight=None)


def link_button(ctx: ScreenContext, title: str, quiet: bool = False) -> Markup:
    return share_button(
        ctx.visit, url(ctx), title, ctx.t("frenzy.score.share.link"), "button quiet" if quiet else "button"
    )


def _qr(ctx: ScreenContext, address: str) -> Markup:
    if len(address.encode()) <= MAX_SCANNABLE:
        return qr_code(address, ctx.t("frenzy.score.share.qr"))
    return notice(ctx.t("frenzy.score.share.too_long"))


def _download(label: str, name: str, content: str, media: str, bom: bool = False) -> Markup:
    return h(
        "button.button.quiet",
        label,
        type="button",
        data_download=name,
        data_content=content,
        data_type=media,
        data_bom=bom,
    )


def _named(ctx: ScreenContext, everyone: bool) -> Sheet:
    """The sheet with names as the page shows them: for everyone, or only where a file would lose a number."""
    numbers = ctx.state.draft.numbers
    players = (
        replace(player, name=ctx.names[seat]) if everyone or not (player.name or numbers[seat] == seat + 1) else player
        for seat, player in enumerate(ctx.state.sheet.players)
    )
    return replace(ctx.state.sheet, players=tuple(players))


def draw(ctx: ScreenContext) -> Markup:
    t, sheet, address = ctx.t, _named(ctx, everyone=True), ctx.visit.absolute(url(ctx))
    if ctx.missing:
        return screen_layout.felt_table(ctx, asking.questions(ctx, ctx.missing), hint=t("frenzy.score.result.open"))
    local = notice(t("ui.local_link")) if is_local(ctx.visit.site) else None
    back = screen_layout.back_to_result(ctx)
    chat = "\n\n".join(filter(None, [as_chat_text(sheet, t), t("frenzy.score.invented") * ctx.state.invented, address]))
    ways = [
        link_button(ctx, t("frenzy.sheet.title")),
        button("button quiet", GoTo(Screen.PICTURE), t("result_picture.title")),
        h("button.button.quiet", t("frenzy.score.share.chat"), type="button", data_copy=chat),
    ]
    saved = to_json(_named(ctx, everyone=False))
    files = [
        _download(t("frenzy.score.share.csv"), "frenzy-scores.csv", as_csv(sheet, t), "text/csv", bom=True),
        _download(t("frenzy.score.share.json"), "frenzy-sheet.json", saved, "application/json"),
    ]
    more = h(
        "details.fold.calc-files",
        h("summary", t("frenzy.afterwards.files")),
        h("div.row.calc-starts", files, file_opener(ctx)),
        id="calc-files",
    )
    return join(screen_layout.felt_table(ctx, _qr(ctx, address), local, back), h("div.row.calc-starts", ways), more)
