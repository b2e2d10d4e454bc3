import re

import pytest

from explainer.text.strings import all_strings, fill


@pytest.mark.parametrize(
    ("template", "n", "said"),
    [
        ("{n:번}", 1, "한 번"),
        ("{n:번}", 3, "세 번"),
        ("{n:번째}", 1, "첫 번째"),
        ("{n:번째}", 4, "네 번째"),
        ("{n:번}", 40, "40번"),
    ],
)
def test_a_small_count_is_a_korean_word(template, n, said):
    assert fill(template, {"n": n}) == said


def test_no_korean_string_counts_uses_or_places_in_digits():
    digits = re.compile(r"\{(joker_uses|count|place)\}번")
    assert not [key for key, text in all_strings("ko").items() if digits.search(str(text))]
