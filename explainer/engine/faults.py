"""A fault in what an author or a box's owner wrote. `explainer.text.faults` puts it into words."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from explainer.engine.tonight import Tonight


@dataclass(unsafe_hash=True)
class FaultError(ValueError):
    """`key` picks the sentence in faults.toml, and `data` fills it in. The rest says where the fault is."""

    key: str
    data: Mapping[str, object] = field(default_factory=dict, hash=False)
    file: Path | None = None
    step: str = ""  # its id
    tonight: "Tonight | None" = None
    where: tuple[str, ...] = ()  # the fields and entries that it is inside, the outermost first

    def __str__(self) -> str:
        """With no strings to word it from."""
        cause = ", ".join((self.key, *(f"{name}={value!r}" for name, value in self.data.items())))
        return ": ".join(str(part) for part in (self.file, self.step, self.tonight, *self.where, cause) if part)


@contextmanager
def located(file: Path | None = None, step: str = "", tonight: "Tonight | None" = None) -> Iterator[None]:
    """Adds these places to a fault that is raised inside, unless it already names its file."""
    try:
        yield
    except FaultError as fault:
        if not fault.file:
            fault.file, fault.step, fault.tonight = file, fault.step or step, fault.tonight or tonight
        raise
