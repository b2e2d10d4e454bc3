"""Text as search tokens, the same for a rule and for a question. The word lists are in content/<lang>/search.toml.

anchor    the stem of an English word, or a number
손님      two syllables in a row, whatever the spacing
=fake     a meaning, for any word of one `same` group in either language
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

from explainer.text.strings import LANGUAGES, all_strings

WORD = re.compile(r"[가-힣]+|[a-z]+|(?<![0-9a-z])-[0-9]+|[0-9]+")  # a price such as -2 keeps its sign
MEANING = "="
SAME = "search.same."
LONGEST_PHRASE = 8  # in English words or Korean syllables
FINALS, VOWELS = 28, 21  # how Unicode lays out the Hangul syllables
SOUNDS_LIKE = {1: 5, 3: 7, 10: 11, 15: 11}  # by vowel number: ㅐ as ㅔ, ㅒ as ㅖ, and ㅙ and ㅞ as ㅚ
ONE_SPELLING = {
    code: code + (SOUNDS_LIKE[vowel] - vowel) * FINALS
    for code in range(ord("가"), ord("힣") + 1)
    if (vowel := (code - ord("가")) // FINALS % VOWELS) in SOUNDS_LIKE
} | str.maketrans("−", "-", "'’")
SUFFIX = re.compile(r"(?<=[a-z]{3})(ies|ied|y?(ings?|ed|es|e|(?<!s)s)?)$")
DOUBLED = re.compile(r"([a-z])\1$")


def words(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFKC", text).casefold().translate(ONE_SPELLING))


def is_hangul(word: str) -> bool:
    return word >= "가"


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """Rough, but the same for "swap", "swaps" and "swapped"."""
    return DOUBLED.sub(r"\1", SUFFIX.sub("", word))


def _listed(key: str) -> list[str]:
    return [word for lang in LANGUAGES for word in words(all_strings(lang)[key])]


@cache
def fillers() -> frozenset[str]:
    return frozenset(_listed("search.fillers"))


@cache
def _ending() -> re.Pattern[str]:
    """Two syllables must be left, so 화가 keeps its 가."""
    return re.compile(f"(?<=..)({'|'.join(_listed('search.endings'))})$")


def without_ending(word: str) -> str:
    return _ending().sub("", word)


def _units(found: list[str]) -> list[tuple[str, bool]]:
    """Stems and syllables, each with whether it starts a word. A filler is marked, lest "them" pass for "theme"."""
    split = (word if is_hangul(word) else [f"({word})" if word in fillers() else stem(word)] for word in found)
    return [(unit, place == 0) for units in split for place, unit in enumerate(units)]


@cache
def phrases() -> dict[str, str]:
    """The meaning of each phrase, which is written without its spaces."""
    return {
        "".join(unit for unit, _ in _units(words(phrase))): key.removeprefix(SAME)
        for lang in LANGUAGES
        for key, group in all_strings(lang).items()
        if key.startswith(SAME)
        for phrase in group.split(",")
    }


def meanings(found: list[str]) -> list[str]:
    """The longest phrase wins. One may span a space only from the start of a word, so 내가 게임 holds no 가게."""
    units, known, seen, at = _units(found), phrases(), [], 0
    while at < len(units):
        phrase, longest = "", (1, "")
        for length, (unit, starts_word) in enumerate(units[at : at + LONGEST_PHRASE], 1):
            if length > 1 and starts_word and not units[at][1]:
                break
            phrase += unit
            if phrase in known:
                longest = length, known[phrase]
        at += longest[0]
        seen += [MEANING + longest[1]] if longest[1] else []
    return seen


def tokens(found: list[str]) -> list[str]:
    """Two meanings in a row make a token too, so that "secret customer" beats a text with each word somewhere."""
    kept = [word for word in found if word not in fillers()]
    korean = [without_ending(word) for word in kept if is_hangul(word)]
    meant = meanings(found)
    return [
        *(stem(word) for word in kept if not is_hangul(word)),
        *(word for word in korean if len(word) == 1),
        *map("".join, pairwise("".join(korean))),
        *meant,
        *("".join(sorted(pair)) for pair in pairwise(meant) if pair[0] != pair[1]),
    ]
