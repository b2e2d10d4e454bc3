import re
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

from explainer.games.belratti.rules.pictures import PICTURES, TAGS, link, similarity
from explainer.text.folders import PACKAGE
from explainer.text.strings import LANGUAGES, all_strings

ART = PACKAGE / "art" / "pictures"
USES = Counter(tag for tags in TAGS.values() for tag in tags)


def strings(lang, file):
    prefix = f"belratti.{file}."
    return {key.removeprefix(prefix): text for key, text in all_strings(lang).items() if key.startswith(prefix)}


def test_the_deck_has_168_different_pictures():
    assert len(PICTURES) == 168
    assert list(PICTURES) == sorted(set(PICTURES))


def test_each_picture_has_its_own_standalone_drawing():
    drawings = {picture: (ART / f"{picture}.svg").read_text(encoding="utf-8") for picture in PICTURES}
    assert len(set(drawings.values())) == len(PICTURES)
    for picture, drawing in drawings.items():
        root = ElementTree.fromstring(drawing)
        assert (root.tag, root.get("viewBox")) == ("{http://www.w3.org/2000/svg}svg", "0 0 32 32"), picture
        assert not re.search(r'<script|href="(?!#)', drawing), picture


@pytest.mark.parametrize(("lang", "letters"), [("en", r"[A-Z]?[a-z]+([ -][a-z]+)*"), ("ko", r"[가-힣]+( [가-힣]+)*")])
def test_each_picture_has_its_own_name(lang, letters):
    names = strings(lang, "picture")
    assert set(names) == set(PICTURES)
    assert len(set(names.values())) == len(PICTURES)
    assert [name for name in names.values() if not re.fullmatch(letters, name)] == []


def test_each_picture_has_five_to_eight_tags_and_each_tag_three_pictures():
    assert [picture for picture, tags in TAGS.items() if not 5 <= len(set(tags)) == len(tags) <= 8] == []
    assert [tag for tag, uses in USES.items() if uses < 3] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_tag_has_its_own_sentence(lang):
    sentences = strings(lang, "tag")
    assert set(sentences) == set(USES)
    assert len(set(sentences.values())) == len(USES)
    assert all(sentence.endswith("요." if lang == "ko" else ".") for sentence in sentences.values())


def test_likeness_and_link_are_symmetric_and_need_a_shared_tag():
    for a, b in combinations(PICTURES, 2):
        assert (similarity(a, b), link(a, b)) == (similarity(b, a), link(b, a))
        if shared := set(TAGS[a]) & set(TAGS[b]):
            assert similarity(a, b) > 0 and link(a, b) in shared
        else:
            assert (similarity(a, b), link(a, b)) == (0, None)


@pytest.mark.parametrize(
    ("theme", "near", "far"),
    [
        ("sailboat", "anchor", "spoon"),
        ("water-wave", "sailboat", "bathtub"),
        ("cooking", "spoon", "anchor"),
        ("violin", "trumpet", "chair"),
        ("snowflake", "sled", "luggage"),
        ("key", "locked", "trumpet"),
        ("red-apple", "grapes", "fire-engine"),
        ("fire", "fire-engine", "carrot"),
    ],
)
def test_what_a_thing_is_for_counts_more_than_how_it_looks(theme, near, far):
    assert similarity(theme, near) > similarity(theme, far)


@pytest.mark.parametrize(
    ("a", "b", "tag"),
    [("crab", "spouting-whale", "sea"), ("violin", "drum", "instrument"), ("scarf", "sled", "winter")],
)
def test_the_link_is_the_one_a_player_would_name(a, b, tag):
    assert link(a, b) == tag
