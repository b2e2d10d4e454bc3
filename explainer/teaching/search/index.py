"""Ranks the rules for a question with BM25F. A rule is one document, in both languages at once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from math import log
from statistics import fmean

from explainer.teaching.course import AnyCourse
from explainer.teaching.rules_text import rule_sections
from explainer.teaching.search import glossary
from explainer.teaching.search.korean_typing import KoreanTyping
from explainer.teaching.search.tokens import (
    MEANING,
    fillers,
    is_hangul,
    meanings,
    phrases,
    stem,
    tokens,
    without_ending,
    words,
)
from explainer.text.markdown import plain
from explainer.text.strings import LANGUAGES, Words

MAX_QUERY = 100  # characters
MAX_HITS = 5
FIELD_WEIGHTS = {"title": 3.0, "keywords": 2.0, "question": 1.5, "body": 0.6}
SATURATION, LENGTH_PENALTY = 1.6, 0.6  # BM25's k1 and b
SYLLABLES_WEIGHT = 0.5  # a Korean word makes several tokens
OTHER_GAME = 0.3  # what is left of a rule's score when the question names the other game
NEAR_THE_BEST = 0.4  # a hit has at least this share of the best score
TYPO_SIMILARITY = 0.8
SHORTEST_GUESS = 3  # letters


class QueryTooLongError(ValueError):
    """More than MAX_QUERY characters."""


@dataclass(frozen=True, slots=True)
class Hit:
    game: str
    rule: str


Written = Mapping[Hit, list[tuple[str, list[str]]]]  # for each rule, the field and the words of each text about it


def _texts(course: AnyCourse, hit: Hit) -> Iterator[tuple[str, str]]:
    """All that is written about a rule, by field."""
    for lang in LANGUAGES:
        say, section = course.narrator(Words(lang)).say, rule_sections(course.rules, lang)[hit.rule]
        yield "title", section.title
        yield "body", plain(section.body)
        yield from (("keywords", phrase) for phrase in say(f"keywords.{hit.rule}").split(","))
        for entry in glossary.questions(hit.game):
            if entry.rule == hit.rule:
                yield from (("question", say(f"{entry.key}.question")), ("body", say(f"{entry.key}.answer")))
        for entry in glossary.terms(hit.game):
            if entry.rule == hit.rule:
                yield from (("title", say(f"{entry.key}.word")), ("body", say(f"{entry.key}.meaning")))


def _token_scores(written: Written) -> dict[str, dict[Hit, float]]:
    """For each token, what it adds to the score of each rule that has it."""
    rules = list(written)
    fields = {name: {hit: Counter[str]() for hit in rules} for name in FIELD_WEIGHTS}
    for hit, texts in written.items():
        for name, text in texts:
            fields[name][hit].update(tokens(text))
    counts: dict[str, dict[Hit, float]] = defaultdict(lambda: defaultdict(float))
    for name, field in fields.items():
        usual = fmean(found.total() for found in field.values())
        for hit, found in field.items():
            weight = FIELD_WEIGHTS[name] / (1 - LENGTH_PENALTY + LENGTH_PENALTY * found.total() / usual)
            for token, count in found.items():
                counts[token][hit] += count * weight
    index = {}
    for token, having in counts.items():
        rarity = log(1 + (len(rules) - len(having) + 0.5) / (len(having) + 0.5))
        worth = rarity * (SYLLABLES_WEIGHT if is_hangul(token) else 1)
        index[token] = {hit: worth * count / (count + SATURATION) for hit, count in having.items()}
    return index


def _korean_words(written: Written) -> Counter[str]:
    """Each weighs as much as the fields that it stands in. A word of a `same` group counts as one more title."""
    weights = Counter({phrase: round(10 * FIELD_WEIGHTS["title"]) for phrase in phrases() if is_hangul(phrase)})
    for texts in written.values():
        for name, found in texts:
            for word in found:
                if is_hangul(word) and word not in fillers():
                    weights[word if word in phrases() else without_ending(word)] += round(10 * FIELD_WEIGHTS[name])
    return weights


def _glossary_words(courses: Mapping[str, AnyCourse]) -> set[str]:
    return {
        word
        for game, course in courses.items()
        for entry in glossary.terms(game)
        for word in words(course.narrator(Words("ko")).say(f"{entry.key}.word"))
    }


def _fit(game: str, matches: list[dict[Hit, float]]) -> float:
    """How well a game's rules, taken together, cover a question. Its words tell which game is meant."""
    return sum(max((score for hit, score in having.items() if hit.game == game), default=0) for having in matches)


class RuleIndex:
    def __init__(self, courses: Mapping[str, AnyCourse]) -> None:
        rules = [Hit(game, rule) for game, course in courses.items() for rule in course.rules.rulebook.ids]
        written = {hit: [(name, words(text)) for name, text in _texts(courses[hit.game], hit)] for hit in rules}
        self._games, self._scores = tuple(courses), _token_scores(written)
        self._typing = KoreanTyping(_korean_words(written), _glossary_words(courses), self._scores, self._is_english)

    def _known(self, word: str) -> bool:
        return word in fillers() or stem(word) in self._scores or stem(word) in phrases()

    def _english(self, initial: str) -> list[str]:
        """The stems that start with a letter, shortest first."""
        found = {word for word in (*self._scores, *phrases()) if word.startswith(initial) and word.isalpha()}
        return sorted(found, key=lambda word: (len(word), word))

    def _begun(self, word: str) -> list[str]:
        return [known for known in self._english(word[0]) if known.startswith(stem(word))]

    def _is_english(self, word: str) -> bool:
        """A word that the rules use, or the start of one."""
        return self._known(word) or (len(word) >= SHORTEST_GUESS and bool(self._begun(word)))

    def _corrected(self, word: str) -> list[str]:
        """An unknown English word is taken as half typed, as two words run together, or else as mistyped."""
        if is_hangul(word) or word.isdigit() or len(word) < SHORTEST_GUESS or self._known(word):
            return [word]
        if begun := self._begun(word):
            return begun[:1]
        for cut in range(SHORTEST_GUESS, len(word) - SHORTEST_GUESS + 1):
            if self._known(word[:cut]) and self._known(word[cut:]):
                return [word[:cut], word[cut:]]
        return get_close_matches(stem(word), self._english(word[0]), 1, TYPO_SIMILARITY) or [word]

    def search(self, query: str, game: str | None = None) -> list[Hit]:
        """Best first. Raises QueryTooLongError."""
        if len(query) > MAX_QUERY:
            raise QueryTooLongError
        asked = [word for typed in words(self._typing.as_meant(query)) for word in self._corrected(typed)]
        matches = [self._scores.get(token, {}) for token in dict.fromkeys(tokens(asked))]
        named = [name for name in self._games if MEANING + name in meanings(asked)]
        likelihood = {
            name: _fit(name, matches) * (OTHER_GAME if named and name not in named else 1) for name in self._games
        }
        scores: dict[Hit, float] = defaultdict(float)
        for having in matches:
            for hit, score in having.items():
                if game in (None, hit.game):
                    scores[hit] += score * likelihood[hit.game]
        best = sorted(scores, key=lambda hit: -scores[hit])[:MAX_HITS]
        return [hit for hit in best if scores[hit] >= NEAR_THE_BEST * scores[best[0]]]
