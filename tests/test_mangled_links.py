"""Links as chat apps and proxies hand them over."""

import pytest
from starlette.requests import Request

from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.link import from_link, to_param
from explainer.server import routes
from explainer.site.router import show, visit_to
from explainer.text.strings import Words
from tests.support.pages import Parsed, drawn

TONIGHT = "frenzy-4-mode.extreme-shop_effects.true"
SHEET = to_param(worked_example())
TAILS = [")", ".", ").", ",", "!", "?", ">", "]", "'", "%22", "”", "*", "_", "~", "。", "에서", ")로", "%EC%97%90"]
TAILS += ["%20thanks", "%E2%80%8B", "%0A", "🎲", "ㅋㅋ", ")&utm_source=chat", "?fbclid=x"]
LINKS = [
    f"rules?game=frenzy&tonight={TONIGHT}&lang=en",
    f"rules?lang=en&game=frenzy&tonight={TONIGHT}",
    "rules?game=frenzy&rule=final.wages",
    "practice?game=frenzy&drill=rank&seed=12",
    f"score?sheet={SHEET}",
]


def served(url, **headers):
    path, _, query = url.partition("?")
    sent = [(name.replace("_", "-").encode(), value.encode()) for name, value in {"host": "own:1", **headers}.items()]
    scope = {"type": "http", "scheme": "http", "headers": sent, "query_string": query.encode()}
    return routes.page(Request(scope | {"path_params": {"path": path}}))


@pytest.mark.parametrize("link", LINKS)
def test_what_follows_a_link_is_no_part_of_it(link):
    assert [tail for tail in TAILS if visit_to(link + tail, "ko") != visit_to(link, "ko")] == []


@pytest.mark.parametrize("ampersand", ["&amp;", "&amp;amp;", "&AMP;", "&amp%3B", "&#38;", "\\u0026", "&%E2%80%8B"])
def test_an_escaped_ampersand(ampersand):
    visit = visit_to(LINKS[0].replace("&", ampersand).replace("shop_", "shop\\_"), "ko")
    assert (visit.t.lang, str(visit.tonight)) == ("en", TONIGHT)
    assert (
        from_link(f"https://example.org/score?lang=en{ampersand.replace('%E2%80%8B', '')}sheet={SHEET}")
        == worked_example()
    )


def test_the_command_reads_a_link_with_a_tail():
    for tail in TAILS:
        assert from_link(f"https://example.org/score?sheet={SHEET}{tail}") == worked_example(), tail


@pytest.mark.parametrize(
    ("path", "meant"), [("rules)", "rules"), ("score에서", "score"), ("Host/.", "host"), (").", "")]
)
def test_a_bare_page_with_a_tail(path, meant):
    assert visit_to(path).path == meant
    assert served(path).headers["location"].lstrip("./") == f"{meant}?"


@pytest.mark.parametrize("query", ["동점이면 누가 이겨요?", "wi-fi (tie)...", "-2"])
def test_a_search_keeps_its_own_words(query):
    assert visit_to(f"search?lang=en&amp;q={query}").params["q"] == query
    assert visit_to("search?q=a%26amp%3Bb").params["q"] == "a&amp;b"


@pytest.mark.parametrize("tail", ["", ")", "에서", "…", "..."])
def test_a_link_cut_short_says_so(tail):
    t, whole = Words("en"), f"tonight={TONIGHT}"
    shorter_tables = () if tail in ("…", "...") else ("tonight=frenzy-4", "tonight=frenzy-4-mode.extreme")
    for length in range(len("tonight=f") if tail else 1, len(whole)):
        if whole[:length] not in shorter_tables:
            text = drawn(f"print?lang=en&{whole[:length]}{tail}").text
            assert t("ui.unknown.tonight") in text or t("ui.unknown.cut_short") in text, whole[:length]


def test_a_value_is_not_trimmed_into_another():
    assert visit_to("practice?seed=1,000").params["seed"] == "1,000"
    assert Words("en")("ui.unknown.game") in show(visit_to("learn?game=벨라티")).html.unescape()


@pytest.mark.parametrize("link", ["print?game=frenzy&players=4&", "print?"])
@pytest.mark.parametrize(("part", "warning"), [("tonight=frenzy-4-mode.ext", "tonight"), ("lang=fr", "lang")])
def test_the_printed_sheet_has_the_warnings(link, part, warning):
    assert Words("en")(f"ui.unknown.{warning}") in Parsed(served(link + part).body.decode()).text


@pytest.mark.parametrize(
    ("headers", "root"),
    [
        ({"x_forwarded_prefix": "games"}, "http://own:1/games/"),
        ({"x_forwarded_prefix": "//games/night/"}, "http://own:1/games/night/"),
        ({"x_forwarded_prefix": "/게임"}, "http://own:1/%EA%B2%8C%EC%9E%84/"),
        ({"x_forwarded_proto": "HTTPS"}, "https://own:1/"),
        ({"x_forwarded_proto": "https, http", "x_forwarded_host": "example.org, inner"}, "https://example.org/"),
        ({"x_forwarded_proto": "", "x_forwarded_host": "", "x_forwarded_prefix": "/"}, "http://own:1/"),
    ],
)
def test_forwarded_headers_as_proxies_write_them(headers, root):
    assert Parsed(served("?lang=en", **headers).body.decode()).preview["og:url"] == f"{root}?lang=en"
