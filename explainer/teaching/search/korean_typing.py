"""Korean as it is typed: half a word, initials alone, or with the keyboard in the wrong mode.

A word is compared by the keys that type it, so 손니, 손ㄴ and `thssl` are all the start of 손님.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Container

from hangulpy import convert_hangul_to_qwerty, convert_qwerty_to_hangul, get_chosung_string

from explainer.teaching.search.tokens import ONE_SPELLING, fillers, meanings, tokens, without_ending

RUN = re.compile(r"[가-힣ㄱ-ㅣ]+|[A-Za-z]+")
SYLLABLES = re.compile(r"[가-힣]+")
CONSONANTS = re.compile(r"[ㄱ-ㅎ]+")
LAUGHTER = re.compile(r"[ㅋㅎㅠㅜ]{2,}$|^([ㅇㄴㄷㄱ])\1+$")  # ㅋㅋ, ㅠㅠ, ㅇㅇ
LONGEST_INITIALS = 4  # letters, where the same keys also spell an English word
SHORTEST_START = 3  # keys; a start of two counts only as the last word


class KoreanTyping:
    def __init__(
        self,
        vocabulary: Counter[str],
        terms: Container[str],
        indexed: Container[str],
        is_english: Callable[[str], bool],
    ) -> None:
        """`vocabulary` weighs the rules' Korean words, `terms` are the glossary's, and `indexed` tokens find a rule."""
        ranked = sorted(vocabulary, key=lambda word: (-vocabulary[word], len(word), word))
        self._keys = {word: convert_hangul_to_qwerty(word) for word in ranked}
        alike: dict[str, list[str]] = defaultdict(list)
        for word in ranked:
            alike[convert_hangul_to_qwerty(get_chosung_string(word))].append(word)
        # Initials stand for every term of the glossary that has them, or else for the commonest word.
        self._by_initials = {
            keys: " ".join(word for word in found if word in terms) or found[0] for keys, found in alike.items()
        }
        self._indexed, self._is_english = indexed, is_english

    def as_meant(self, query: str) -> str:
        """The question with each word that we don't know replaced by the one most likely meant."""
        text = unicodedata.normalize("NFC", query).rstrip(" ?!.")

        def meant(run: re.Match[str]) -> str:
            read = self._from_latin if run[0].isascii() else self._from_hangul
            return read(run[0], run.end() == len(text)) or run[0]

        return RUN.sub(meant, text)

    def _known(self, word: str) -> bool:
        return word in fillers() or word in self._keys or without_ending(word) in self._keys

    def _finds_a_rule(self, word: str) -> bool:
        return bool(SYLLABLES.fullmatch(word)) and any(token in self._indexed for token in tokens([word]))

    def _completed(self, start: str, shortest: int = SHORTEST_START) -> str | None:
        typed = convert_hangul_to_qwerty(start)
        begun = (word for word, keys in self._keys.items() if keys.startswith(typed))
        return next(begun, None) if len(typed) >= shortest else None

    def _from_initials(self, letters: str) -> str | None:
        """One word, two run together, or the start of a long one."""
        typed, known = convert_hangul_to_qwerty(letters), self._by_initials
        if len(typed) > 1 and typed in known:
            return known[typed]
        for cut in range(2, len(typed) - 1):
            if typed[:cut] in known and typed[cut:] in known:
                return f"{known[typed[:cut]]} {known[typed[cut:]]}"
        begun = (known[keys] for keys in known if keys.startswith(typed))
        return next(begun, None) if len(typed) >= SHORTEST_START else None

    def _korean(self, run: str, is_last: bool) -> str | None:
        word = run.translate(ONE_SPELLING)
        if self._known(word):
            return word
        if CONSONANTS.fullmatch(word):
            return self._from_initials(word)
        if not is_last and (self._finds_a_rule(word) or (len(word) == 1 and SYLLABLES.match(word))):
            return None
        if whole := self._completed(word, 2 if is_last else SHORTEST_START):
            return whole
        for cut in range(2, len(word)):  # the second of two words run together, as in 비밀손니
            end = word[cut:]
            is_whole = self._known(end) or (SYLLABLES.fullmatch(end) and meanings([end]))
            if word[:cut] in self._keys and not is_whole and (whole := self._completed(end)):
                return f"{word[:cut]} {whole}"
        return None

    def _from_hangul(self, run: str, is_last: bool) -> str | None:
        latin, word = convert_hangul_to_qwerty(run).lower(), LAUGHTER.sub("", run)
        if not word:
            return None
        english = latin if len(latin) > 1 and not self._finds_a_rule(run) and self._is_english(latin) else None
        if english and len(latin) > LONGEST_INITIALS:  # "wages" is ㅈㅁㅎㄷㄴ, which is no one's initials
            return english
        return self._korean(word, is_last) or english

    def _from_latin(self, run: str, is_last: bool) -> str | None:
        """A capital is another letter in Korean, but may be the phone's doing, or Caps Lock's."""
        if self._is_english(run.lower()):
            return None
        for keys in dict.fromkeys((run, run[0].lower() + run[1:], run.swapcase())):
            word = convert_qwerty_to_hangul(keys).translate(ONE_SPELLING)
            if self._known(word):
                return word
            if len(keys) > SHORTEST_START and SYLLABLES.match(word):  # shorter ones are too often English
                meant = self._korean(word, is_last) or (word if self._finds_a_rule(word) else None)
                if meant:
                    return meant
        return self._by_initials.get(run.lower()) if len(run) > 1 and not set(run.lower()) & set("aeiou") else None
