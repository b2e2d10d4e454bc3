"""Notices of files that are not Unicode. They open, but their encoding is a guess."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from explainer.engine.faults import FaultError
from explainer.text.files import read_decoded
from explainer.text.strings import Words


def encoding_notices(paths: Iterable[Path | str], t: Words) -> Iterator[str]:
    for path in paths:
        with suppress(FaultError):  # a fault, which whoever needs the file reports
            if guess := read_decoded(Path(path)).guess:
                yield f"{path}: {t('ui.guessed_encoding', encoding=guess)}"
