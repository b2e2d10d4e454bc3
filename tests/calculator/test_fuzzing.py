"""Whatever comes in ends as a sheet that every output accepts, or as one line in each language."""

import json
import random
from collections import Counter

from explainer.games.frenzy.calculator.report.export import as_chat_text, as_csv, as_terminal_text
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.link import from_link, from_param, to_link, to_param
from explainer.games.frenzy.calculator.sheet.reading import PLAYER_FIELDS, SHEET_FIELDS, from_data, read_sheet
from explainer.state.packing import pack, unpack
from explainer.text.strings import Words
from tests.support.sweeps import rounds

ODD = [None, True, False, 0, 1, 7, -1, 1000, 0.5, float("nan"), float("inf"), 1e300, [], [[]], [{}], [None], {}]
ODD += [{"game": 1}, {"": {}}, "", " ", "7", "٣", "1e999999", "1e-999999", "yes", "\ud800", "\0", "{name}", "가" * 99]
PIECES = [*'{}[]",:\\/*-.e09 \n\0', "“", "’", "null", "NaN", "/*", "//", "\\u", "１", "\ufeff", "\\ud800"]
ROUNDS = rounds(2000)


def outcome(read, given):
    try:
        sheet = read(given)
    except SheetError as error:
        korean, english = error.message(Words("ko")), error.message(Words("en"))
        assert korean.isprintable() and english.isprintable() and korean != english
        return "refused"
    assert from_param(to_param(sheet)) == sheet
    assert all(write(sheet, Words("ko")).encode() for write in (as_chat_text, as_csv, as_terminal_text))
    return "read"


def spliced(data, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data))
        piece = chance.choice([chance.choice(PIECES).encode(), chance.randbytes(1), b""])
        data = data[:start] + piece + data[start + chance.randint(0, 3) :]
    return data


def with_odd_value(data, chance, odd):
    if isinstance(data, dict) and data and chance.random() < 0.85:
        key = chance.choice([*data] * 9 + [*SHEET_FIELDS, *PLAYER_FIELDS, 3])
        return data | {key: with_odd_value(data.get(key), chance, odd)}
    if isinstance(data, list) and data and chance.random() < 0.85:
        place = chance.randrange(len(data))
        return [*data[:place], with_odd_value(data[place], chance, odd), *data[place + 1 :]]
    return chance.choice(odd)


def assert_survives(read, make):
    chance = random.Random(1)
    assert set(Counter(outcome(read, make(chance)) for _ in range(ROUNDS))) == {"read", "refused"}


def test_bytes(sheets):
    texts = [path.read_text(encoding="utf-8") for path in sorted(sheets.glob("*.json"))]
    files = [text.encode(encoding) for text in texts for encoding in ("utf-8", "utf-16", "cp949")]
    assert_survives(read_sheet, lambda chance: spliced(chance.choice(files), chance))


def test_parsed_data(sheets):
    parsed = [json.loads(path.read_bytes()) for path in sorted(sheets.glob("*.json"))]
    assert_survives(from_data, lambda chance: with_odd_value(chance.choice(parsed), chance, [*ODD, 10**5000]))


def test_what_a_link_holds(friends):
    row = json.loads(unpack(to_param(friends), 1))
    assert_survives(from_param, lambda chance: pack(json.dumps(with_odd_value(row, chance, ODD)), 1))


def test_the_text_of_a_link(friends):
    whole = to_link(friends, "http://127.0.0.1:8501/", "ko").encode()
    assert_survives(from_link, lambda chance: spliced(whole, chance).decode(errors="surrogateescape"))
