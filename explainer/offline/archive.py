"""Many files as one, for a browser to unpack."""

import io
import json
from collections.abc import Mapping
from zipfile import ZipFile, ZipInfo


def indexed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with names and sizes, then the contents. `unpack` in worker.js reads it with no Python."""
    index = json.dumps([(name, len(data)) for name, data in sorted(files.items())])
    return b"".join([index.encode(), b"\n", *(data for _, data in sorted(files.items()))])


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not deflated, since it is smaller when compressed as a whole."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()
