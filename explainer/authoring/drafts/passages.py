"""A lesson's Markdown as the passages that an author edits one by one, and back."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

HEADING = re.compile(r"^(?:@(\S+) )?(#{1,3})(?!\S)(.*)$", re.MULTILINE)
NAMED = re.compile(r"\{#([\w.+-]+)\}$")

Place = tuple[str, str, str]  # a step, a reply and a condition


@dataclass(frozen=True, slots=True)
class Passage:
    """A heading and what stands under it. With no step it is the lesson's title, and with no reply a step's prompt."""

    step: str = ""
    reply: str = ""
    title: str = ""
    body: str = ""
    condition: str = ""  # of the heading's own line

    @property
    def place(self) -> Place:
        return self.step, self.reply, self.condition

    def __str__(self) -> str:
        name = self.reply or self.step
        marks = "###" if self.reply else "##" if self.step else "#"
        heading = (self.condition and f"@{self.condition}", marks, self.title, name and f"{{#{name}}}")
        return f"{' '.join(filter(None, heading))}\n{self.body}".rstrip()


def passages(source: str) -> tuple[Passage, ...]:
    """A heading that names nothing stays in the body above it, and words before the title join the title's."""
    heads: list[tuple[re.Match[str], str, str, str]] = []
    step = ""
    for line in HEADING.finditer(source):
        level, words = len(line[2]), line[3].strip()
        named = NAMED.search(words)
        if level == 1 and not step and (not heads or line[1]):
            heads.append((line, "", "", words))
        elif named and (level == 2 or (level == 3 and step)):
            step = named[1] if level == 2 else step
            heads.append((line, step, named[1] if level == 3 else "", words[: named.start()].strip()))
    starts = [line.start() for line, *_ in heads] + [len(source)]
    lead, found = source[: starts[0]].strip(), []
    if not heads or heads[0][1]:
        found, lead = [Passage(body=lead)], ""
    for (line, step, reply, title), end in zip(heads, starts[1:], strict=True):
        body, lead = f"{lead}\n{source[line.end() : end].strip()}".strip(), ""
        found.append(Passage(step, reply, title, body, line[1] or ""))
    return tuple(found)


def markdown(written: Iterable[Passage]) -> str:
    return "\n\n".join(map(str, written)) + "\n"
