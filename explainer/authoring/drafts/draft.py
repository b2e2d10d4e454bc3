"""A lesson in progress. It holds the scenario's fields as they are written, so no field of the format is lost."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

import tomli_w

from explainer.authoring.drafts.passages import Passage, Place, markdown
from explainer.catalog import GAMES
from explainer.engine.faults import FaultError, located
from explainer.engine.tonight import Tonight
from explainer.games.module import AnyModule
from explainer.teaching.lessons.scenario import FILE_NAME, ID, LAST_PAGE
from explainer.text.files import tidied
from explainer.text.strings import LANGUAGES
from explainer.text.toml import parse_toml

MOST_STEPS = 40
MOST_OPTIONS = 40  # of one step
MOST_PASSAGES = 200  # prompts and replies, in one language; each has its fields on the page
MOST_VALUES = 1500  # in quotes; each may be a move
MOST_HABITS = 150  # each is matched against every move that an `until` considers
MOST_UNTILS = 60  # each may play a whole game
MOST_STARS = 4  # in one pattern, whose matching slows down steeply with each
MOST_KILOBYTES = 100  # of all three files, which are checked, and copied to the browser, at each pause in typing
MOST_DEPTH = 12  # of tables and lists within each other

Written = dict[str, Any]


def _strings(value: object, field: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each with the name of its field."""
    if depth > MOST_DEPTH:
        raise FaultError("deep")
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else ((field, one) for one in value):
            yield from _strings(inner, name, depth + 1)


def _check_named(listed: object, most: int) -> None:
    if not isinstance(listed, list) or not all(isinstance(t, dict) and isinstance(t.get("id"), str) for t in listed):
        raise FaultError("unnamed")
    if len(listed) > most:
        raise FaultError("too_many", {"most": most})


def _changed(table: Written, fields: Mapping[str, Any]) -> Written:
    return {name: value for name, value in (table | dict(fields)).items() if value is not None}


def free_id(wanted: str, taken: list[Written]) -> str:
    ids = {LAST_PAGE, *(table["id"] for table in taken)}
    return next(name for n in count(1) if (name := wanted if n == 1 else f"{wanted}-{n}") not in ids)


@dataclass(frozen=True)
class LessonDraft:
    """Each edit gives a new draft, or raises FaultError. Steps go by index, and a field set to None is removed."""

    game: str
    number: int
    id: str
    fields: Written  # the scenario file's; never changed in place
    texts: Mapping[str, tuple[Passage, ...]]  # by language

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise FaultError("game")
        if not FILE_NAME.fullmatch(self.scenario_path.name) or "/" in self.id:
            raise FaultError("file_name")
        _check_named(self.steps, MOST_STEPS)
        for step in self.steps:
            _check_named(step.get("options", []), MOST_OPTIONS)
        strings = list(_strings(self.fields))
        needed = len(self.steps) + sum(len(step.get("options", [])) for step in self.steps)
        if max(needed, *map(len, self.texts.values())) > MOST_PASSAGES:
            raise FaultError("passages", {"most": MOST_PASSAGES})
        if len(strings) > MOST_VALUES:
            raise FaultError("values", {"most": MOST_VALUES})
        if sum(field == "habits" for field, _ in strings) > MOST_HABITS:
            raise FaultError("habits", {"most": MOST_HABITS})
        if sum(text.split()[:1] == ["until"] for _, text in strings) > MOST_UNTILS:
            raise FaultError("untils", {"most": MOST_UNTILS})
        if any(text.count("*") > MOST_STARS for _, text in strings):
            raise FaultError("stars", {"most": MOST_STARS})
        if sum(len(text.encode()) for text in self.files().values()) > MOST_KILOBYTES * 1000:
            raise FaultError("too_long", {"most": MOST_KILOBYTES})

    @classmethod
    def dealt(cls, tonight: Tonight, seed: int) -> "LessonDraft":
        """A new deal, and one step in which nothing happens yet."""
        fields = {"phases": [tonight.phases[0].id], "setup": tonight.spec(seed)}
        return cls(tonight.game, 90, "my-lesson", fields, dict.fromkeys(LANGUAGES, (Passage(),))).add_step()

    @property
    def module(self) -> AnyModule:
        return GAMES[self.game]

    @property
    def steps(self) -> list[Written]:
        steps: list[Written] = self.fields.get("step", [])
        return steps

    @property
    def scenario_path(self) -> Path:
        return Path("scenarios", self.game, f"{self.number:02}-{self.id}.toml")

    def text_path(self, lang: str) -> Path:
        return Path("content", lang, self.game, "lessons", f"{self.id}.md")

    def files(self) -> dict[str, str]:
        """The three files, by their paths in the repository."""
        texts = {self.text_path(lang).as_posix(): markdown(self.texts[lang]) for lang in LANGUAGES}
        scenario = f"# scenarios/{self.game}\n{tomli_w.dumps(self.fields)}"  # a loose file still names its game
        return {self.scenario_path.as_posix(): scenario, **texts}

    def named(self, lesson_id: str, number: int | None = None) -> "LessonDraft":
        return replace(self, id=lesson_id, number=self.number if number is None else number)

    def set(self, **fields: Any) -> "LessonDraft":
        """The values are kept as the file would give them back: a rule as its id, a tuple as a list."""
        changed = replace(self, fields=_changed(self.fields, fields))
        with located(Path(self.scenario_path.name)):
            return replace(changed, fields=parse_toml(tomli_w.dumps(changed.fields)))

    def set_step(self, index: int, /, **fields: Any) -> "LessonDraft":
        """A new `id` takes the step's texts along."""
        old, steps = self.steps[index]["id"], list(self.steps)
        steps[index] = _changed(steps[index], fields)
        if (new := steps[index].get("id")) == old:
            return self.set(step=steps)
        _refuse_id(new, self.steps)
        texts = {
            lang: tuple(replace(p, step=str(new)) if p.step == old else p for p in text)
            for lang, text in self.texts.items()
        }
        return replace(self.set(step=steps), texts=texts)

    def add_step(self, index: int | None = None, /, **fields: Any) -> "LessonDraft":
        """At that index, or last."""
        index = len(self.steps) if index is None else index
        step = _changed({"id": free_id(f"step-{index + 1}", self.steps)}, fields)
        _refuse_id(step.get("id"), self.steps)
        return self.set(step=[*self.steps[:index], step, *self.steps[index:]])

    def remove_step(self, index: int) -> "LessonDraft":
        if len(self.steps) == 1:
            raise FaultError("last_step")
        steps = list(self.steps)
        gone = steps.pop(index)["id"]
        texts = {lang: tuple(p for p in text if p.step != gone) for lang, text in self.texts.items()}
        return replace(self.set(step=steps), texts=texts)

    def options(self, index: int) -> list[Written]:
        return list(self.steps[index].get("options", []))

    def add_option(self, index: int, /, **fields: Any) -> "LessonDraft":
        """As it is given. `cells.with_move` asks the engine for a move's fields."""
        option = _changed({"id": free_id("answer", self.options(index))}, fields)
        _refuse_id(option.get("id"), self.options(index))
        return self.set_step(index, options=[*self.options(index), option])

    def set_option(self, index: int, option: str, /, **fields: Any) -> "LessonDraft":
        """`goal=True` takes the goal from the others, and a new `id` takes the option's replies along."""
        others, new = {"goal": None} if fields.get("goal") else {}, fields.get("id", option)
        if new != option:
            _refuse_id(new, self.options(index))
        options = [_changed(one, fields if one["id"] == option else others) for one in self.options(index)]
        place = (self.steps[index]["id"], option)
        texts = {
            lang: tuple(replace(p, reply=new) if (p.step, p.reply) == place else p for p in text)
            for lang, text in self.texts.items()
        }
        return replace(self.set_step(index, options=options), texts=texts)

    def remove_option(self, index: int, option: str) -> "LessonDraft":
        options, place = [one for one in self.options(index) if one["id"] != option], (self.steps[index]["id"], option)
        texts = {lang: tuple(p for p in text if (p.step, p.reply) != place) for lang, text in self.texts.items()}
        return replace(self.set_step(index, options=options or None), texts=texts)

    def places(self, step: str = "") -> list[Place]:
        """The passages that a step needs or has: its prompt, the options' replies, then any other."""
        fields = next((one for one in self.steps if one["id"] == step), {})
        needed = [option["id"] for option in fields.get("options", [])]
        needed += (["right", "wrong"] if fields.get("ask") else []) + (["other"] if fields.get("rest") else [])
        written = dict.fromkeys(p.place for text in self.texts.values() for p in text if p.step == step)
        replies = dict.fromkeys(["", *needed, *(reply for _, reply, _ in written)])
        return [place for reply in replies for place in [p for p in written if p[1] == reply] or [(step, reply, "")]]

    def text(self, lang: str, step: str = "", reply: str = "", condition: str = "") -> Passage:
        """By ids. It is empty until it is written."""
        found = (p for p in self.texts[lang] if p.place == (step, reply, condition))
        return next(found, Passage(step, reply, condition=condition))

    def set_text(
        self,
        lang: str,
        step: str = "",
        reply: str = "",
        condition: str = "",
        *,
        title: str | None = None,
        body: str | None = None,
    ) -> "LessonDraft":
        """A reply that is emptied goes."""
        old, text = self.text(lang, step, reply, condition), list(self.texts[lang])
        new = replace(
            old,
            title=old.title if title is None else " ".join(tidied(title).split()),
            body=old.body if body is None else tidied(body).strip(),
        )
        if old in text:
            text[text.index(old)] = new
        else:
            if reply and not any(p.step == step for p in text):
                text.append(Passage(step))
            places = {name: place for place, name in enumerate(["", *(one["id"] for one in self.steps)])}
            text = sorted([*text, new], key=lambda p: places.get(p.step, len(places)))
        if reply and not (new.title or new.body):
            text.remove(new)
        return replace(self, texts={**self.texts, lang: tuple(text)})


def _refuse_id(name: object, taken: list[Written]) -> None:
    if not isinstance(name, str) or not ID.fullmatch(name) or free_id(name, taken) != name:
        raise FaultError("new_id")
