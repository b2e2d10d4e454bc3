"""A scoring in words: what each line is, its arithmetic, and what decided a tie. All of it is plain text."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.json_text import is_blank
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.games.frenzy.rules.scoring import Line, Result, Terms, Tie
from explainer.text.strings import Words

CUSTOMER_KEYS = ("served", "fined", "unserved")
CATEGORIES = ("coins", "net", "customers", "secret", "tokens", "size", "wages", "shop", "adjustment")


def display_names(sheet: Sheet, t: Words, numbers: Sequence[int] = ()) -> list[str]:
    """A different name for each player. `numbers` are the players' own, where those are not 1, 2, 3 and so on."""
    numbers = numbers or range(1, len(sheet.players) + 1)
    given = [player.name or t("frenzy.sheet.player", n=n) for player, n in zip(sheet.players, numbers, strict=True)]
    numbered = [t("frenzy.sheet.namesake", name=name, n=n) for name, n in zip(given, numbers, strict=True)]
    looks = [_look(name) for name in given]
    names = [numbered[seat] if looks.count(look) > 1 else given[seat] for seat, look in enumerate(looks)]
    return names if len(set(map(_look, names))) == len(names) else numbered


def _look(name: str) -> str:
    """A key that is equal for names which look alike."""
    return "".join(letter for letter in name.casefold() if not is_blank(letter))


def rulebook_settings(terms: Terms, t: Words) -> list[str]:
    """Those that differ from their defaults, and that the lines of a result don't show."""
    differing = {
        "fine_secret": terms.mode == "extreme" and not terms.fine_secret,
        "upgraded_as_normal": not terms.upgraded_as_normal,
    }
    return [t(f"frenzy.setting.{name}.false") for name, differs in differing.items() if differs]


def rules_text(terms: Terms, t: Words) -> str:
    """Names the mode, whether shop effects count, and every other setting that differs from its default."""
    shops = t(f"frenzy.setting.shop_effects.{'true' if terms.shop_effects else 'false'}")
    return " · ".join([t(f"frenzy.sheet.mode.{terms.mode}"), shops, *rulebook_settings(terms, t)])


def is_you(name: str, t: Words) -> bool:
    """Is this the learner's name in a practice game?"""
    return name.casefold() == t("ui.you").casefold()


def said_of(name: str, key: str, t: Words, **values: object) -> str:
    """A sentence about one player, in its form under `sheet.you` where that player is "You"."""
    return t(f"frenzy.sheet.you.{key.rpartition('.')[2]}" if is_you(name, t) else key, name=name, **values)


def _tie_sentence(step: str, ahead: str, behind: str, t: Words) -> str:
    if step == "shared":
        return t("frenzy.sheet.tie.shared", ahead=ahead, behind=behind)
    return said_of(ahead, f"frenzy.sheet.tie.{step}", t, ahead=ahead, behind=behind)


def category(line: Line) -> str:
    """Where a final line's money came from: one of CATEGORIES, labelled by `sheet.label.<category>`."""
    if line.key in CUSTOMER_KEYS:
        return "secret" if line.data["secret"] else "customers"
    return line.key


def by_category(result: Result) -> dict[str, int]:
    """The sum of each category that has a line, in the order of the lines."""
    sums: dict[str, int] = {}
    for line in result.lines:
        sums[category(line)] = sums.get(category(line), 0) + line.amount
    return sums


def gains_and_losses(result: Result) -> list[tuple[str, int]]:
    """By category, the losses first. A category's gains and losses stay apart, so that a reward hides no fine."""
    sides = (replace(result, lines=tuple(line for line in result.lines if line.amount * side > 0)) for side in (-1, 1))
    return [part for side in sides for part in by_category(side).items()]


def item_name(item: str, t: Words) -> str:
    kind = t(f"frenzy.sheet.kind.{item.removesuffix('+')}")
    return t("frenzy.sheet.upgraded", kind=kind) if item.endswith("+") else kind


def list_items(items: Items, t: Words) -> str:
    return ", ".join(f"{item_name(item, t)} × {items[item]}" for item in ITEMS if items.get(item))


def _explain_customer(line: Line, t: Words) -> tuple[str, str]:
    label = t("frenzy.sheet.secret_customer" if line.data["secret"] else "frenzy.sheet.customer", n=line.data["number"])
    given = line.data.get("given")
    if given is None:
        return label, t(f"frenzy.sheet.sum.{line.key}")
    return label, t("frenzy.sheet.sum.served_with", items=list_items(given, t)) if given else t(
        "frenzy.sheet.sum.served_free"
    )


def explain(line: Line, t: Words) -> tuple[str, str]:
    """The label and the arithmetic of a line of the final or the interim scoring. The amount is in neither."""
    if line.key in CUSTOMER_KEYS:
        return _explain_customer(line, t)
    if line.key == "wages":
        paid = [t(f"frenzy.sheet.sum.wages.{kind}", **line.data) for kind in ("clerks", "upgraded") if line.data[kind]]
        return t("frenzy.sheet.label.wages"), " + ".join(paid) or t("frenzy.sheet.sum.wages.none")
    capped = line.key == "shop" and line.amount < line.data["effect"]
    label = t(f"frenzy.sheet.label.{line.key.removeprefix('no_')}")
    return label, t(f"frenzy.sheet.sum.{'shop_capped' if capped else line.key}", **line.data)


def says_something(line: Line) -> bool:
    """False for a line about something that the player has none of."""
    return bool(line.amount) or line.key in CUSTOMER_KEYS or any(map(line.data.get, ("points", "tokens", "size")))


def explain_tie(tie: Tie, names: Sequence[str], t: Words) -> str:
    """A tie during play."""
    return _tie_sentence(tie.step, names[tie.ahead], names[tie.behind], t)


def explain_final_tie(result: Result, player: int, names: Sequence[str], t: Words) -> str:
    """What broke the tie between this player and the next one down with the same total, or "" if there is none."""
    if result.tie_with is None:
        return ""
    return _tie_sentence(result.tie, names[player], names[result.tie_with], t)


def ranking(results: Sequence[Result]) -> list[int]:
    """The players from first place down."""
    return sorted(range(len(results)), key=lambda player: results[player].rank)


def final_ties(results: Sequence[Result], names: Sequence[str], t: Words) -> list[str]:
    return [told for player in ranking(results) if (told := explain_final_tie(results[player], player, names, t))]
