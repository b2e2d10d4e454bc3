"""Your place is kept: each test is one browser, whose memory goes from page to page as JSON."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.catalog import GAMES, parse_tonight
from explainer.site.router import answer
from explainer.teaching.drills.ready import Check
from explainer.teaching.lessons.library import core_path, lessons, path_for
from explainer.teaching.places import KEY, Places
from tests.support.pages import Parsed, drawn
from tests.support.sweeps import rounds

FIXTURES = Path(__file__).parent / "fixtures"
STORED = (FIXTURES / "places.json").read_text(encoding="utf-8")
BELRATTI, FRENZY = core_path(GAMES["belratti"]), core_path(GAMES["frenzy"])


def params(url):
    return dict(parse_qsl(url.partition("?")[2]))


class Tab:
    """Two tabs that are given one `memory` share it, as they share local storage."""

    def __init__(self, memory=None):
        self.memory = {} if memory is None else memory

    def open(self, url, *ops):
        reply = answer({"url": url, "memory": self.memory, "ops": [op.split() for op in ops], "languages": "en"})
        assert not reply["screen"].endswith("/lost")
        self.wrote = json.loads(json.dumps(reply["remember"]))
        self.memory.update(self.wrote)
        self.url, self.page = reply["url"], Parsed(reply["html"])
        return self

    def do(self, *ops):
        return self.open(self.url, *ops)

    def links(self, name):
        return [a["href"] for tag, a in self.page.tags if tag == "a" and name in a.get("class", "").split()]

    def link_with(self, text):
        return next(href for href in self.page.values("href") if text in href)

    @property
    def resume(self):
        (only,) = self.links("resume")
        return params(only)

    @property
    def ticks(self):
        return {a["data-do"].split()[1] for _, a in self.page.tags if a.get("aria-checked") == "true"}

    def solve(self, lesson, scenes=slice(None), more=""):
        for scene in lesson.scenes[scenes]:
            self.open(f"learn?game={lesson.game}&lesson={lesson.id}&step={scene.step.id}{more}")
            if scene.goal:
                self.open(f"{self.url}&pick={scene.goal.id}")
        return self

    def finish(self, path, more=""):
        for lesson in path:
            self.solve(lesson, more=more)
        return self

    def go_on(self):
        return self.open(self.links("next")[0])

    @property
    def ticked_steps(self):
        solved = Places.of(self.memory, GAMES).games["belratti"].lessons.solved
        return [address.partition("/")[2] for address in solved]

    def answer_check(self, game, seed, count, tonight=""):
        letters, where = "", f"&table={tonight}&tonight={tonight}" if tonight else ""
        for item in Check.of(GAMES[game], seed, parse_tonight(tonight)).items[:count]:
            letters += item.letter(next(option for option in item.question.options if option.right))
            self.open(f"practice?game={game}&check=2&seed={seed}&answers={letters}&at={len(letters)}{where}")
        return self

    def start_game(self, game):
        return self.open(f"practice?game={game}&play=new", "start")

    def op(self, ending):
        return next(op for op in self.page.values("data-do") if op.endswith(ending))


def longest(path):
    return max(path[1:], key=lambda lesson: len(lesson.scenes))


def stopped_in(path, lesson):
    """With its first step solved and its second on the screen."""
    tab = Tab().finish(path[: path.index(lesson)]).solve(lesson, slice(1))
    return tab.open(tab.links("next")[0])


def place(lesson, index):
    return {"game": lesson.game, "lesson": lesson.id, "step": lesson.scenes[index].step.id, "lang": "en"}


def test_a_first_visit_offers_no_continue_and_a_look_at_the_start_changes_that_for_nobody():
    tab = Tab().open("learn?game=belratti&lesson=setup").open("")
    assert not tab.links("resume") and not tab.memory


@pytest.mark.parametrize(("game", "tonight"), [("belratti", ""), ("frenzy", ""), ("frenzy", "frenzy-4-short.true")])
def test_a_finished_path_is_done_at_home_and_leads_to_the_check_then_to_a_game(game, tonight):
    tab = Tab().finish(path_for(GAMES[game], parse_tonight(tonight)), f"&tonight={tonight}")
    assert "You're ready" in tab.open(tab.links("next")[0]).page.text
    assert "Core path done" in tab.open("").page.text and not tab.links("resume")
    assert tab.links("next-up") == [tab.link_with("check=2")] and tab.links("button") == tab.links("quiet")
    assert params(tab.link_with("check=2")).get("tonight", "") == tonight
    tab.answer_check(game, 1, 8, tonight)
    tab.open(tab.links("next")[0]).open("")
    assert (
        tab.links("next-up") == [tab.link_with(f"game={game}&play=new")] and "Take the ready check" not in tab.page.text
    )


@pytest.mark.parametrize("path", [BELRATTI, FRENZY])
def test_the_hosts_link_offers_to_continue_and_keeps_the_place(path):
    lesson = longest(path)
    tab = stopped_in(path, lesson).open(f"learn?game={lesson.game}&lesson={path[0].id}&tonight={lesson.game}-4")
    kept = place(lesson, 1) | {"tonight": f"{lesson.game}-4"}
    assert tab.resume == kept
    assert tab.open("").resume == tab.open(f"learn?game={lesson.game}").resume == kept


def test_after_a_lesson_continue_opens_the_next():
    following = {"game": "belratti", "lesson": BELRATTI[2].id, "lang": "en"}
    assert Tab().solve(BELRATTI[0]).go_on().solve(BELRATTI[1]).go_on().open("").resume == following


@pytest.mark.parametrize("path", [BELRATTI, FRENZY])
def test_continue_opens_whichever_step_was_on_the_screen(path):
    tab = Tab().open(f"learn?game={path[0].game}&lesson={path[0].id}")
    for lesson in path:
        for index, scene in enumerate(lesson.scenes):
            if index or lesson is not path[0]:
                resume = Tab(tab.memory).open("").resume
                assert (resume["lesson"], resume.get("step", lesson.scenes[0].step.id)) == (lesson.id, scene.step.id)
            if scene.goal:
                tab.open(f"{tab.url}&pick={scene.goal.id}")
            tab.go_on()
    assert "You're ready" in tab.page.text and not tab.open("").links("resume")


def test_a_finished_lesson_that_is_played_again_keeps_the_place_until_its_end():
    again, later = FRENZY[1], longest(FRENZY)
    tab = stopped_in(FRENZY, later).open(f"learn?game=frenzy&lesson={again.id}")
    assert tab.open("").resume == {"game": "frenzy", "lesson": again.id, "lang": "en"}
    assert tab.solve(again, slice(1)).open("").resume == place(again, 1)
    assert tab.solve(again, slice(1, None)).open("").resume == place(later, 1)
    assert tab.open("learn?game=frenzy").page.values("class").count("mark done") == FRENZY.index(later)


def test_a_side_lesson_has_the_place_before_its_first_answer_and_gives_it_back():
    side, later = lessons(GAMES["frenzy"])["store"], longest(FRENZY)
    tab = stopped_in(FRENZY, later).open("learn?game=frenzy&lesson=store")
    assert tab.open("").resume == {"game": "frenzy", "lesson": "store", "lang": "en"}
    assert tab.solve(side).open("").resume == place(later, 1)


def test_continue_keeps_to_the_steps_of_a_side_lesson_that_tonight_has():
    tonight = "belratti-5-swap_exact.false"
    lesson = lessons(GAMES["belratti"], parse_tonight(tonight))["joker-swap"]
    tab = Tab().solve(lesson, slice(-1, None), f"&tonight={tonight}")
    tab.open(tab.open("").links("resume")[0])
    assert params(tab.url)["step"] == "too-late" and not tab.page.has_class("notice")


def test_only_steps_that_were_played_are_ticked():
    submit, last = lessons(GAMES["belratti"])["submit"], "learn?game=belratti&lesson=submit&step=fakes"
    tab = Tab().open(last)
    assert tab.ticked_steps == []
    assert "steps left" not in tab.open("learn?game=belratti").page.text
    assert tab.solve(submit, slice(1)).open(last).ticked_steps == ["obvious"]
    assert tab.solve(submit).ticked_steps == ["obvious", "talk", "fill", "fakes"]


def test_there_is_one_continue_and_a_place_for_each_game():
    first, second = longest(BELRATTI), longest(FRENZY)
    tab = stopped_in(BELRATTI, first)
    for peeked in (second, BELRATTI[-1]):
        assert tab.open(f"learn?game={peeked.game}&lesson={peeked.id}").open("").resume == place(first, 1)
    assert tab.solve(second, slice(2)).open("").resume == place(second, 2)
    assert tab.page.text.count("Continue") == 1
    assert [params(url) for url in tab.links("unfinished")] == [place(first, 1)]


def test_continue_returns_to_the_table_that_the_lesson_was_played_at():
    tab = Tab().solve(FRENZY[0], more="&tonight=frenzy-3-mode.extreme")
    assert tab.open("").resume["tonight"] == "frenzy-3-mode.extreme"
    assert tab.open("?tonight=frenzy-5").resume["tonight"] == "frenzy-5"


@pytest.mark.parametrize("game", GAMES)
def test_the_last_side_lesson_alone_makes_nobody_ready(game):
    tab = Tab().solve(list(lessons(GAMES[game]).values())[-1])
    tab.open(tab.links("next")[0])
    assert "You're ready" not in tab.page.text
    assert f"{len(core_path(GAMES[game]))} lessons to go" in tab.page.text
    assert params(tab.links("button")[0])["lesson"] == core_path(GAMES[game])[0].id


def test_a_lesson_is_done_only_when_every_step_is_solved():
    lesson = longest(FRENZY)
    missed = next(index for index, scene in enumerate(lesson.scenes) if index and len(scene.choices) > 1)
    wrong = next(choice for choice in lesson.scenes[missed].choices if not choice.goal)
    tab = Tab().solve(lesson, slice(missed + 1, None)).solve(lesson, slice(missed))
    tab.open(f"learn?game=frenzy&lesson={lesson.id}&step={lesson.scenes[missed].step.id}&pick={wrong.id}")
    assert "mark done" not in tab.open("learn?game=frenzy").page.values("class")
    assert "1 step left" in tab.page.text and tab.resume == place(lesson, missed)
    tab.solve(lesson, slice(missed, missed + 1))
    assert tab.open("learn?game=frenzy").page.values("class").count("mark done") == 1


def test_a_last_step_alone_leads_back_to_the_first():
    lesson = longest(BELRATTI)
    tab = Tab().solve(lesson, slice(-1, None)).open("learn?game=belratti")
    assert "mark done" not in tab.page.values("class")
    assert tab.resume == {"game": "belratti", "lesson": lesson.id, "lang": "en"}


@pytest.mark.parametrize("game", GAMES)
def test_a_practice_game_is_offered_until_it_is_over(game):
    tab = Tab().start_game(game).do("hint on")
    left, friends = tab.url, Tab().start_game(game).url
    tab.open(friends).open(f"rules?game={game}")
    assert tab.open("").resume == tab.open(f"practice?game={game}").resume == params(left)
    assert tab.open(f"practice?game={game}&play=new").links("unfinished") == [left]
    tab.open(left).do(tab.op("finish"))
    assert not tab.open("").links("resume") and not tab.open(f"practice?game={game}").links("resume")


@pytest.mark.parametrize("game", GAMES)
def test_undoing_and_finishing_a_friends_game_leaves_ones_own(game):
    friends = Tab().start_game(game)
    friends.do(friends.op("finish"))
    tab = Tab().start_game(game)
    own = params(tab.url)
    tab.open(friends.url).do(next(op for op in tab.page.values("data-do") if op.startswith("undo")))
    assert Tab(tab.memory).open("").resume == own
    assert tab.do(tab.op("finish")).open("").resume == own
    started = params(tab.start_game(game).url)
    assert tab.open("").resume == started != own


def test_a_failed_check_is_the_same_page_after_a_reload():
    tab, letters = Tab(), ""
    for item in Check.of(GAMES["frenzy"], 5).items:
        letters += item.letter(next(option for option in item.question.options if not option.right))
        tab.open(f"practice?game=frenzy&check=2&seed=5&answers={letters}&at={len(letters)}")
    first = tab.go_on().page.text
    assert "0 of 8 right" in first and tab.open(tab.url).page.text == first


def test_a_ready_check_is_offered_at_its_own_table_until_its_result_is_seen():
    tab = Tab().answer_check("frenzy", 4, 3, "frenzy-3-all_repeats_drop.true")
    left = {name: value for name, value in params(tab.url).items() if name != "at"}
    tab.open(tab.url.replace(f"answers={left['answers']}", f"answers={left['answers'][0]}"))  # an older tab
    tab.open("practice?game=frenzy&check=2")  # a new check, with no answer given
    left["tonight"] = "frenzy-5"
    assert tab.open("?tonight=frenzy-5").resume == left
    assert [params(url) for url in tab.open("practice?game=frenzy").links("unfinished")] == [left]
    result = tab.answer_check("frenzy", 4, 8, left["table"]).links("next")[0]
    assert "8 of 8 right" in tab.open(tab.open("").links("resume")[0]).page.text
    assert not tab.open(result).open("").links("resume")


def test_a_friends_result_neither_passes_nor_ends_my_check():
    friends = Tab().answer_check("belratti", 9, 8).links("next")[0]
    tab = Tab().answer_check("belratti", 2, 2).open(friends)
    assert tab.open("").resume["seed"] == "2"
    assert not Places.of(tab.memory, GAMES).games["belratti"].check_passed


@pytest.mark.parametrize("game", GAMES)
def test_a_result_says_ready_only_to_who_passed(game):
    mine = Tab().answer_check(game, 9, 8)
    result = mine.links("next")[0]
    for _ in ("first", "reloaded"):
        assert "You're ready" in mine.open(result).page.text
    friends = Tab().open(result).page.text
    assert "8 of 8 right" in friends and "You're ready" not in friends


def test_the_closing_page_lists_no_lessons_as_left_before_the_memory_has_come():
    url = f"learn?game=belratti&lesson={BELRATTI[-1].id}&step=done"
    first = drawn(url, memory_pending=True)
    assert "to go on the core path" not in first.text and "You're ready" not in first.text
    assert "to go on the core path" in drawn(url).text


def test_continue_is_the_latest_thing_and_the_rest_wait_in_their_boxes():
    tab = Tab().solve(BELRATTI[0]).start_game("frenzy").answer_check("belratti", 1, 1).open("")
    assert "check" in tab.resume and len(tab.links("unfinished")) == 2
    assert tab.solve(BELRATTI[1]).go_on().open("").resume["lesson"] == BELRATTI[2].id


def test_drill_it_a_new_check_and_a_friends_seed_all_lead_to_new_questions():
    items = Check.of(GAMES["frenzy"], 5).items
    wrong = "".join(i.letter(next(option for option in i.question.options if not option.right)) for i in items)
    tab = Tab().open(f"practice?game=frenzy&check=2&seed=5&answers={wrong}")
    drill, again = tab.link_with("drill="), tab.link_with("check=2&lang")
    assert [params(tab.open(url).url)["seed"] for url in (drill, again, drill)] == ["6", "7", "8"]
    for friends, following in ((1, "9"), (999_999, "10")):
        tab.open(f"practice?game=frenzy&drill=rank&seed={friends}").open(tab.link_with("pick="))
        assert params(tab.open(tab.links("next")[0]).url)["seed"] == following


def test_the_host_keeps_the_guests_language_and_each_games_table_and_ticks():
    tab = Tab().open("host?tonight=frenzy-3-mode.extreme&guests=ko").do("tick tiles")
    tab.open("host?tonight=belratti-6").do("tick roles", "tick themes").open("rules?game=belratti")
    for game, tonight, ticks in (
        ("frenzy", "frenzy-3-mode.extreme", {"tiles"}),
        ("belratti", "belratti-6", {"roles", "themes"}),
    ):
        assert tab.open(f"host?game={game}").ticks == ticks
        assert tab.page.values("data-copy")[0].endswith(f"tonight={tonight}&lang=ko")
    assert not tab.do("clear-ticks").open("host?game=belratti").ticks


def test_a_tick_holds_at_another_table_only_if_its_step_is_the_same():
    tab = Tab().open("host?tonight=belratti-3").do("tick roles", "tick themes")
    assert tab.open("host?tonight=belratti-7").ticks == {"themes"}
    assert tab.open("host?tonight=belratti-3").ticks == {"roles", "themes"}


def test_an_older_address_takes_no_tick_away():
    tab = Tab().open("host?game=belratti").do("tick roles")
    older = tab.url
    assert tab.do("tick hands").open(older).ticks == {"roles", "hands"}


def test_a_second_tab_that_only_reloads_writes_nothing():
    lesson = longest(BELRATTI)
    busy = Tab().finish(BELRATTI[:1])
    idle, old = Tab(busy.memory), [busy.url, busy.start_game("frenzy").url, busy.answer_check("frenzy", 1, 1).url]
    busy.answer_check("frenzy", 1, 2).start_game("frenzy").solve(lesson, slice(3))
    assert [idle.open(url).wrote for url in old] == [{}] * 3
    assert idle.open("").resume == place(lesson, 3)


def test_the_first_releases_memory_is_carried_over_and_its_half_done_lesson_can_be_finished():
    memory = json.loads((FIXTURES / "released.json").read_text(encoding="utf-8"))["memory"]
    order = lessons(GAMES["belratti"])["order"]
    talk = [scene.step.id for scene in order.scenes].index("talk")
    tab = Tab(memory).solve(order, slice(talk, None))
    assert tab.memory[KEY]["games"]["belratti"]["lessons"]["done"] == ["setup", "order"]
    assert tab.memory[KEY]["seed"] == 12


def test_the_stored_record_opens_whole():
    tab = Tab(json.loads(STORED))
    again = json.loads(json.dumps(Places.of(tab.memory, GAMES).stored_over(Places())))
    assert {game["check"].pop("version") for game in again[KEY]["games"].values()} == {1}
    assert all(game.pop("table") == {"taps": "", "names": ""} for game in again[KEY]["games"].values())
    assert not any(game["lessons"].pop("waiting") for game in again[KEY]["games"].values())
    assert again == tab.memory
    assert tab.open("").resume["answers"] == "cd" and tab.resume["check"] == "1"
    assert {"lesson", "play"} <= {name for url in tab.links("unfinished") for name in params(url)}
    assert tab.open("host?game=frenzy").ticks == {"tiles"}
    assert (params(tab.url)["tonight"], params(tab.url)["guests"]) == ("frenzy-3-mode.extreme", "ko")


def slots(value):
    for name, inner in value.items():
        yield value, name
        yield from slots(inner) if isinstance(inner, dict) else ()


WORDS = st.sampled_from(["", "/", "a/b/c", "frenzy-2", "belratti-3", "\ud800", "<script>", "z" * 7000])
JUNK = st.none() | st.booleans() | st.integers() | WORDS | st.lists(WORDS | st.none()) | st.just({"done": 3})
PAGES = ["", "learn?game=belratti", "practice?game=frenzy", "practice?game=frenzy&drill=rank", "host?game=frenzy"]


@settings(derandomize=True, database=None, deadline=None, max_examples=rounds(120))
@given(st.data(), JUNK)
def test_a_damaged_value_costs_no_page_and_no_other_game(data, junk):
    memory = json.loads(STORED)
    holders = list(slots(memory[KEY]["games"]["frenzy"])) + [(memory[KEY], n) for n in ("recent", "seed", "guests")]
    holder, name = holders[data.draw(st.integers(0, len(holders) - 1))]
    holder[name] = junk
    tab = Tab(memory)
    for url in PAGES:
        assert all(tag != "script" for tag, _ in tab.open(url).page.tags)
    assert tab.open("learn?game=belratti").page.values("class").count("mark done") == 1


def test_the_hosts_link_offers_a_place_that_was_reached_without_finishing_the_first_lesson():
    first, second = BELRATTI[:2]
    tab = Tab().open(f"learn?game=belratti&lesson={second.id}&step={second.scenes[1].step.id}")
    assert tab.open(f"learn?game=belratti&lesson={first.id}&tonight=belratti-5").resume["lesson"] == second.id
