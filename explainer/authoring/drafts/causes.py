"""The causes that the checks and the file readers give in English, in the visitor's language."""

import re

from explainer.catalog import GAMES
from explainer.text.strings import Words

LONGEST_CAUSE = 3000  # characters that a pattern sees: room for the list of a game's facts
LONGEST_QUOTE = 80

# By their strings under draft.fault; the first that fits wins. <name> is passed on, * is not, and ' is either quote.
CAUSES = {
    # Files
    "closed": "can't be read: <reason>",
    "large": "is larger than 1 MB",
    "binary": "is not text in *",
    # TOML
    "toml_twice": "Cannot * (at line <line>, column <column>)",
    "toml": "* (at line <line>, column <column>)",
    "toml_end": "* (at end of document)",
    "nested": "has more than * brackets inside each other",
    "dotted": "the name at line <line> has more than <most> dotted parts",
    "digits": "the number at line <line> has too many digits",
    "crowded": "has more than <most> names and values",
    # Texts
    "title": "must start with '# Title'*",
    "prompt": "has text for the steps [], but the scenario has *",
    "headings": "has text for the steps *",
    "reply": "has no text for {#<name>}",
    "choice": "has no choice '<name>'",
    "placeholder": "unknown placeholder '<name>'",
    "link": "dead link '<name>': links go to rules*",
    "stray": "stray Markdown near '<name>'",
    # Moves
    "move": "'<name>' is not a move: *",
    "refused": "'<name>' is refused by <rule> (*)",
    "no_such_move": "no move here is like '<name>'",
    "until": "the table plays on, but never comes to '<name>'",
    "option_seat": "option '<name>' is a move of seat <seat>, but the learner is seat <learner>",
    "option_refused": "option '<name>' is refused by <rule>, which is not what the scenario says",
    "option_legal": "option '<name>' is legal, which is not what the scenario says",
    # Steps
    "id": "id must be lower-case letters*",
    "goal": "options need exactly one goal*",
    "options": "options need different ids*",
    "rest": "rest needs options that are moves",
    "ask": "ask needs two or more different choices",
    "rule": "rule is missing*",
    "seat": "there is no seat <seat>",
    "fact": "there is no fact '<name>' here; there are <known>",
    "answer": "<name> comes to <found>, which is not among the choices",
    "expect": "expected <name> to be <expected>, but it is <found>",
    "zone": "'<name>' is not one of <known>",
    "taps": "two options are made by the same taps",
    "hidden": "an option taps something that the step's zones don't show*",
    "replaced": "teaches <rule>, which <name> replaces",
    "dropped": "teaches <rule>, which doesn't occur",
    # Lessons
    "phases": "phases is missing",
    "steps": "a lesson needs one or more steps*",
    "at": "at needs tonight = true",
    "condition": "a condition names '<name>', which is not in this game",
    "continues": "continues, but no sound lesson before it*",
    "untaught": "teaches <rule>, but its replay*",
    "unasked": "teaches <rule>, but no question is about it",
    "too_long": "the core path takes <seconds> seconds, more than <minutes> minutes",
    "same_id": "another lesson has the same id",
    # Set-ups
    "twice": "<name> is in two places at once",
    "hand": "each hand must come to <n> cards*, not <found>",
    "deck": "the deck must come to <n> cards*, not <found>",
    "cards": "<field> must come to <n> cards, not <found>",
    "few_cards": "too few cards are left to play a round",
    "joker": "used names a joker more often than it can be used",
    "overfull": "the shop or a tile holds more than it can",
    "upgraded": "upgraded names '<name>', which is not in this game",
    "stored": "stored names '<name>', which is not in this game",
    "levels": "the face-up customers must be of levels (<known>)",
    "purchases": "each hand ends with its latest purchase, *: [<found>]",
    "early_shop": "no shop holds cards during construction",
    "order": "order must name each seat once*",
    "short_round": "the short game has no construction phase",
    "short_tiles": "the short game hands out its own tiles",
    # Box files
    "version": "version must be from 1 to 1, not *",
    "rows": "<field> must list <n> entries, not <found>",
    "needs": "needs is empty",
    "size_money": "size_money must list the money *, each from 0 to <high>",
    "per_level": "customers must hold <n> of each level",
    # Any field
    "unknown": "unknown field '<name>'; the fields are <known>",
    "not_table": "expected a table",
    "missing": "<field> is missing",
    "absent": "<field> names <name>, which is not in this game",
    "numbers": "each entry of <field> must be a whole number, not *",
    "texts": "each entry of <field> must be text in quotes, not *",
    "tables": "each entry of <field> must be a table, not *",
    "number": "<field> must be a whole number, not *",
    "text": "<field> must be text in quotes, not *",
    "switch": "<field> must be true or false, not *",
    "table": "<field> must be a table, not *",
    "list": "<field> must be a list, not *",
    "range": "<field> must be from <low> to <high>, not <found>",
    "one_of": "<field> must be one of <known>, not '<name>'",
    "setting": "<field> must be one of <known>",
}
TABLE = re.compile(rf"(?: at | \()(?:{'|'.join(GAMES)})-(\d)([\w.-]*)\)?")
STEP = re.compile(r"""\Astep (?:'.*?':?|".*?":?|.*?:) """)
PLACES = re.compile(r"(?:[\w.-]+(?: \d+)?: ){0,4}")
LONG_WORD = re.compile(rf"(?<!\S)\S{{{LONGEST_QUOTE},}}")


def _pattern(cause: str) -> re.Pattern[str]:
    expression = re.escape(cause).replace(r"\*", ".*").replace("'", "['\"]")
    return re.compile(re.sub(r"<\w+>", r"(?P\g<0>.*?)", expression), re.DOTALL)


PATTERNS = {key: _pattern(cause) for key, cause in CAUSES.items()}


def _cut(text: str, most: int = LONGEST_QUOTE) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"


def _reworded(t: Words, cause: str) -> str:
    for key, pattern in PATTERNS.items():
        if found := pattern.fullmatch(cause):
            quoted = {
                name: text if name == "known" else _cut(text.strip("'")) for name, text in found.groupdict().items()
            }
            return t(f"draft.fault.{key}", **quoted)
    return t("draft.fault.other", cause=_cut(cause, 4 * LONGEST_QUOTE))


def said(t: Words, cause: object) -> str:
    """Plain text, which may quote the author. It starts with the table and the entry, if the cause names them."""
    table, rest = TABLE.search(str(cause)), STEP.sub("", TABLE.sub("", str(cause)))
    rest = _cut(LONG_WORD.sub(lambda word: _cut(word[0]), rest), LONGEST_CAUSE)
    rest, places = PLACES.sub("", rest, count=1), PLACES.findall(rest)[0].split(": ")[:-1]
    if table:
        places.insert(0, t("draft.table", n=table[1]) + _cut(table[2], 4 * LONGEST_QUOTE).replace("-", ", "))
    return ": ".join(filter(None, (" › ".join(places), _reworded(t, rest))))
