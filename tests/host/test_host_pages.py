import re
from html import unescape
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.catalog import GAMES, parse_tonight
from explainer.site.router import show, visit_to
from explainer.teaching.lessons.library import minutes, path_for
from explainer.text.folders import ROOT
from explainer.text.strings import all_strings
from tests.support.pages import Parsed
from tests.support.sweeps import rounds

PUBLIC = "https://games.example/night/"


def opened(url, origin=PUBLIC, **more):
    return show(visit_to(url, "en", origin, **more))


def attribute(html, name):
    return unescape(re.search(f'{name}="([^"]*)"', html)[1].replace("&#34;", "&quot;"))


def pad_labels(url):
    pad = opened(url).page.document(None).split('<article class="pad">')[1]
    return re.findall(r'<b><span lang="en">([^<]+) </span>', pad)


def test_the_message_is_in_the_guests_language_with_the_paths_length():
    tonight = "frenzy-2-mode.extreme"
    html = str(opened(f"host?tonight={tonight}&guests=ko").html)
    *lines, link = attribute(html, "data-copy").split("\n")
    assert link == f"{PUBLIC}learn?game=frenzy&lesson=setup&tonight={tonight}&lang=ko"
    assert f"{minutes(path_for(GAMES['frenzy'], parse_tonight(tonight)))}분" in lines[0]
    assert "2명 · 극한 도전" in lines[1]
    assert '<div class="letter" lang="ko">' in html


@pytest.mark.parametrize("static", [False, True])
def test_an_invitation_in_both_languages_has_one_link_that_leaves_the_language_to_the_guest(static):
    shown = opened("host?tonight=belratti-5&guests=both&lang=ko", static=static)
    korean, english = attribute(str(shown.html), "data-copy").split("\n\n")
    assert "같이 해요" in korean and "5명" in korean and english.startswith("We're playing Belratti!")
    assert english.endswith(f"\n{PUBLIC}learn?game=belratti&lesson=setup&tonight=belratti-5")
    assert "guests=both" in opened("host?game=frenzy", memory=shown.page.remember).url


@pytest.mark.parametrize("game", GAMES)
def test_the_page_follows_the_evening_and_every_way_carries_the_table(game):
    links = Parsed(str(opened(f"host?tonight={game}-3").html).split("<main>")[1].split("</main>")[0]).values("href")
    stages = ["learn", "box", "present", "table", *(own.path for own in GAMES[game].pages)]
    ways = [link for link in links if link.partition("?")[0] in stages]
    assert [link.partition("?")[0] for link in ways] == stages
    assert all(f"tonight={game}-3" in link for link in ways)


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize(
    ("origin", "reach"),
    [
        ("http://localhost:8501/", "device"),
        ("http://[::1]/", "device"),
        ("http://192.168.0.7:8501/", "network"),
        ("http://minsu-laptop.local:8501/", "network"),
        (PUBLIC, "anywhere"),
    ],
)
def test_a_link_that_guests_could_not_open_leads_to_the_guide(origin, reach, lang):
    page = Parsed(opened(f"host?game=belratti&guests=en&lang={lang}", origin).html)
    (main,) = (attributes for _, attributes in page.tags if attributes.get("class") == "button")
    guide = f"hosting?tonight=belratti-4&lang={lang}"
    assert (guide in page.values("href")) == (reach != "anywhere")
    assert (main.get("href") == guide) == ("data-copy" not in main) == (reach == "device")
    assert page.has_class("qr") == (reach != "device")
    sheet = opened(f"print?game=belratti&players=3&lang={lang}", origin).page.document(None)
    assert (f"{origin}hosting?lang={lang}" in sheet) == (reach == "device")


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_the_guide_opens_with_a_way_that_needs_no_terminal_and_folds_every_command(lang):
    html = str(opened(f"hosting?lang={lang}").html)
    first, unfolded = html.split("<details")[0], re.sub(r"<details.*?</details>", "", html, flags=re.DOTALL)
    assert "GitHub Pages" in first and "<pre" not in first
    assert unfolded.count("<h2") == 1 and "<pre" not in unfolded and "Cloud" not in unfolded
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    assert f"<strong>{re.search('^name: (.*)', workflow, re.MULTILINE)[1]}</strong>" in first


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize(
    ("named", "origin", "known"),
    [
        ("host/games", "", "host/games"),
        ("", "https://name:token@github.com/some-one/game.night.git", "some-one/game.night"),
        ("", "git@github.com:some-one/games", "some-one/games"),
        ("", "https://example.org/some-one/games.git", None),
        ("not a name", "", None),
    ],
)
def test_the_fork_step_is_a_link_where_the_repository_is_known(tmp_path, monkeypatch, lang, named, origin, known):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/config").write_text(f'[remote "origin"]\n\turl = {origin}\n')
    monkeypatch.setattr("explainer.options.ROOT", tmp_path)
    monkeypatch.setenv("EXPLAINER_REPOSITORY", named)
    page = Parsed(opened(f"hosting?lang={lang}").html)
    forks = [href for href in page.values("href") if href.endswith("fork")]
    assert forks == ([f"https://github.com/{known}/fork"] if known else []) and "Fork" in page.text


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_only_the_terminals_own_strings_hold_a_command(lang):
    command = re.compile(r"\bexplainer |run\.py|\bnpm\b|(?<!\S)--[a-z]")
    holders = [key for key, text in all_strings(lang).items() if command.search(str(text))]
    assert holders and all(key.startswith(("ui.serve.", "ui.export.")) for key in holders), holders


def test_players_replaces_tonights_count_and_keeps_its_variants():
    assert "tonight=frenzy-3-short.true" in opened("host?game=frenzy&players=3&tonight=frenzy-5-short.true").url
    assert "tonight=belratti-4&" in attribute(str(opened("host?game=belratti&tonight=frenzy-2").html), "data-copy")


@pytest.mark.parametrize("players", ["2", "8", "-3", "four", "3.5"])
def test_an_impossible_count_is_named(players):
    assert "Belratti is for 3–7 players" in opened(f"host?game=belratti&players={players}").html
    assert "Belratti is for 3–7 players" in opened(f"print?game=belratti&players={players}").page.document(None)


def test_ticks_live_in_the_address():
    shown = opened("host?game=belratti&done=roles.hands.bogus", ops=(("tick", "themes"), ("tick", "roles")))
    assert "done=hands.themes&" in shown.url
    assert shown.html.count('aria-checked="true"') == 2 and shown.page.announce == "2 of 5 done"


@pytest.mark.parametrize("query", ["game=belratti&players=7", "game=frenzy&players=2", "", "game=chess", "game=frenzy"])
def test_a_document_needs_nothing_else(query):
    document = opened(f"print?{query}").page.document(None)
    assert document.count("<style>") == 1 and document.count("<h1") == 1
    assert not re.search(r"<script|url\(|@import|\{[a-z_]+\}", document)
    assert all(address.startswith("data:") for address in re.findall(r'(?:src|<link[^>]*href)="([^"]*)"', document))
    assert ('href="print?game=frenzy&amp;players=5' in document) == ("players" not in query)


def test_the_pad_is_in_the_calculators_order_without_what_tonight_never_scores():
    assert pad_labels("print?tonight=frenzy-4-shop_effects.true") == [
        *("Coins", "Wi-Fi", "Game and food pairs", "Total"),
        *("Coins", "Net points", "Face-up customers", "Secret customers", "Action tokens", "Size", "Wages"),
        *("Shop effect", "Adjustment", "Total", "Rank"),
    ]
    assert pad_labels("print?tonight=frenzy-4-mode.challenge-short.true") == [
        *("Coins", "Net points", "Action tokens", "Size", "Wages", "Adjustment", "Total", "Rank")
    ]


def test_the_sheet_has_the_net_ladder_and_only_the_phases_played():
    full = opened("print?game=frenzy&players=5").page.document(None).replace("\u00a0", " ")
    short = opened("print?tonight=frenzy-5-short.true").page.document(None)
    assert "1 → 2 · 2–3 → 4 · 4–5 → 8 · 6–8 → 16 · 9+ → 28" in full
    assert "Construction × 10" in full and "Construction" not in short and "Opening × 10" in short


@pytest.mark.parametrize("path", ["host", "print"])
def test_without_routes_the_same_file_is_a_download(path):
    html = str(opened(f"{path}?game=frenzy&players=3", routes=False).html)
    assert attribute(html, "data-download") == "frenzy-3-en.html"
    assert attribute(html, "data-content") == opened("print?game=frenzy&players=3").page.document(None)
    assert 'href="print?game=frenzy&amp;players=3' not in html.split("<main>")[1]


WORDS = [
    "belratti",
    "frenzy",
    "2",
    "7",
    "ko",
    "tick",
    "hands",
    "frenzy-2-short.true",
    "belratti-3-end_at.7",
    "<script>",
]
VALUE = st.sampled_from(WORDS) | st.text(max_size=30)


@settings(derandomize=True, database=None, deadline=None, max_examples=rounds(150))
@given(
    st.sampled_from(["host", "print"]),
    st.fixed_dictionaries(
        {"game": st.sampled_from(WORDS[:2]) | VALUE},
        optional=dict.fromkeys(["players", "guests", "done", "tonight", "lang"], VALUE),
    ),
    st.lists(st.lists(VALUE, min_size=1, max_size=3).map(tuple), max_size=3),
    st.booleans(),
)
def test_any_visit_gives_a_page(path, params, ops, routes):
    shown = opened(f"{path}?{urlencode(params)}", ops=tuple(ops), routes=routes)
    assert shown.html.count("<h1") == 1
    assert "<script" not in shown.html + (shown.page.document(None) if shown.page.document else "")
    assert bool(shown.page.document) == (path == "print")
