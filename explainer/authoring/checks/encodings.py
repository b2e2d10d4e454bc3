"""Notices of files that are not Unicode. They open, but their encoding is a guess."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from explainer.text.files import UnreadableError, read_decoded
from explainer.text.strings import Words


def encoding_notices(paths: Iterable[Path | str], t: Words) -> Iterator[str]:
    for path in paths:
        with suppress(UnreadableError):  # a fault, which whoever needs the file reports
            if guess := read_decoded(Path(path)).guess:
                yield f"{path}: {t('ui.guessed_encoding', encoding=guess)}"
