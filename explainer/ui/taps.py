"""Which things on a table can be tapped.

An offer is a path of targets, such as ("card:anchor", "theme:water-wave"), and what its last tap does. Targets
tapped so far are held. A target that the table does not draw becomes a button below it.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from explainer.text.narration import Narrator, capitalised
from explainer.ui.html import Child, aria, classes, h

TapPath = tuple[str, ...]
Action = Mapping[str, object]  # a link's attributes (with `href`) or a button's (with `data_do`)


@dataclass(frozen=True, slots=True)
class Offer:
    path: TapPath
    action: Action
    label: str = ""  # for its button, where the strings have none for the target


def _shared_start(offers: list[Offer]) -> TapPath:
    steps = zip(*(offer.path[:-1] for offer in offers), strict=False) if len(offers) > 1 else ()
    shared: list[str] = []
    for targets in steps:
        if len(set(targets)) > 1:
            break
        shared.append(targets[0])
    return tuple(shared)


class Taps:
    """With `eager`, as in lessons, one tap is enough wherever it tells the offers apart."""

    def __init__(
        self,
        offers: Iterable[Offer] = (),
        held: TapPath = (),
        hold: Callable[[TapPath], Action] | None = None,
        eager: bool = False,
        marks: Mapping[str, str] | None = None,
    ) -> None:
        offers = list(offers)
        given = _shared_start(offers) if eager else ()
        if held[: len(given)] != given or not any(o.path[: len(held)] == held and o.path != held for o in offers):
            held = given
        self.held = held
        self.marks = marks or {}  # a class for a target: right, wrong or hinted
        self._actions: dict[str, Action] = {}
        self._labels: dict[str, str] = {}
        self.drawn: set[str] = set()
        self.pointed: Collection[str] = ()  # the targets and parts that a lesson's words name
        self.found: set[str] = set()  # those of them that have been drawn
        groups: dict[str, list[Offer]] = {}
        for offer in offers:
            if offer.path[: len(held)] == held and offer.path != held:
                groups.setdefault(offer.path[len(held)], []).append(offer)
        for target, group in groups.items():
            last = next((o for o in group if o.path[-1] == target or (eager and len(group) == 1)), None)
            self._actions[target] = hold((*held, target)) if hold and not last else (last or group[0]).action
            self._labels[target] = group[0].label
        if hold:  # a second tap lets go
            self._actions |= {held[place]: hold(held[:place]) for place in range(len(given), len(held))}

    def mark_wrong(self, path: TapPath) -> None:
        """Marks the piece that began this choice, or the one after those held."""
        self.marks = dict.fromkeys(path[len(self.held) :][:1], "wrong")

    def pointer(self, name: str) -> str:
        """The class that points at this target or part, if the words name it."""
        if name not in self.pointed:
            return ""
        self.found.add(name)
        return "pointed"

    def thing(self, target: str, label: str, cls: str, *children: Child) -> Markup:
        """A piece on the table. `label` is all that a screen reader says of it."""
        action = None if target in self.drawn else self._actions.get(target)
        self.drawn.add(target)
        held = target in self.held
        states = classes(held=held, tap=action and not held), self.marks.get(target), self.pointer(target)
        cls = " ".join(filter(None, (cls, *states)))
        if not action:
            return h("div", children, cls=cls, role="img", aria_label=label, data_target=target or None)
        if "href" in action:
            return h("a", children, cls=cls, aria_label=label, data_target=target, **action)
        return h("button", children, cls=cls, aria_label=label, data_target=target, aria_pressed=aria(held), **action)

    def buttons(self, words: Narrator) -> Markup | None:
        """The buttons for targets that the table has not drawn, so call it last."""
        labels = {t: self._labels.get(t) or target_label(words, t) for t in self._actions if t not in self.drawn}
        wordy = any(len(label) > 24 or target.startswith("answer:") for target, label in labels.items())
        buttons = [self.thing(target, label, "answer", label) for target, label in labels.items()]
        return h("div.answers", buttons, cls="stacked" if wordy else None) if buttons else None


def target_label(words: Narrator, target: str) -> str:
    kind, _, value = target.partition(":")
    match kind:
        case "number":
            return value.replace("-", "−")
        case "seat":
            return capitalised(words.name(int(value)))
        case "yesno":
            return words.t(f"ui.yesno.{value}")
    key = f"{kind}.{value}"  # a piece goes by its name, and anything else has a label under `tap`
    return words.say(f"tap.{key}" if words.t.has(f"{words.game}.tap.{key}") else key)
