import random
import re
import string

import pytest

from explainer.state.packing import MAX_PACKED, MAX_UNPACKED, BrokenLinkError, pack, unpack

TEXTS = ["", "a", "민수 *별* <b>x</b> 🎲", "0," * 500, "".join(random.Random(1).choices(string.printable, k=400))]


def cause(packed, version=1):
    with pytest.raises(BrokenLinkError) as caught:
        unpack(packed, version)
    return caught.value.cause


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_a_text_comes_back_whole_or_not_at_all(text):
    packed = pack(text, 1)
    assert re.fullmatch(r"1\.[\w-]+z", packed, re.ASCII)
    assert unpack(packed, 1) == text
    for length in range(len(packed)):
        assert cause(packed[:length]) == "damaged"
    for length in range(len(packed) - 1):
        assert cause(packed[:length] + "z") == "damaged"


def test_a_changed_letter_never_gives_another_text():
    packed, read = pack(TEXTS[2], 1), set()
    for place in range(len(packed)):
        for letter in string.ascii_letters + string.digits + "-_.%한":
            try:
                read.add(unpack(packed[:place] + letter + packed[place + 1 :], 1))
            except BrokenLinkError:
                read.add(None)
    assert read == {TEXTS[2], None}


def test_other_versions_are_refused():
    assert (cause(pack("a", 2)), cause(pack("a", 1), 2)) == ("newer", "damaged")


def test_the_limits():
    assert cause("1." + "A" * MAX_PACKED + "z") == "too_long"
    assert len(unpack(pack("a" * (MAX_UNPACKED - 1), 1), 1)) == MAX_UNPACKED - 1
    assert cause(pack("a" * (MAX_UNPACKED + 1), 1)) == "damaged"
