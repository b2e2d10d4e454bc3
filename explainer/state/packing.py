"""Text to a short, versioned, self-checking link parameter, and back. docs/public-surface.md describes the bytes."""

import base64
import re
import zlib

MAX_PACKED = 6000  # characters; stock proxies refuse addresses not much longer
MAX_UNPACKED = 64_000  # bytes
CHECK_BYTES = 4


class BrokenLinkError(ValueError):
    """`cause` is "damaged" (cut short or altered), "too_long" or "newer" (a version that we don't know)."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


def pack(text: str, version: int) -> str:
    """Ends in a fixed letter, because chat apps leave a trailing "-" or "_" out of a link."""
    raw = text.encode()
    body = zlib.compress(raw, 9, wbits=-15) + zlib.crc32(raw).to_bytes(CHECK_BYTES)
    return f"{version}.{base64.urlsafe_b64encode(body).decode().rstrip('=')}z"


def unpack(packed: str, version: int) -> str:
    if len(packed) > MAX_PACKED:
        raise BrokenLinkError("too_long")
    parts = re.fullmatch(r"([0-9]{1,3})\.([A-Za-z0-9_-]+)z", packed)
    if not parts:
        raise BrokenLinkError("damaged")
    if int(parts[1]) != version:
        raise BrokenLinkError("newer" if int(parts[1]) > version else "damaged")
    try:
        body = base64.urlsafe_b64decode(parts[2] + "==")
        inflater = zlib.decompressobj(wbits=-15)
        raw = inflater.decompress(body, MAX_UNPACKED)
        if inflater.eof and inflater.unused_data == zlib.crc32(raw).to_bytes(CHECK_BYTES):
            return raw.decode()
    except (ValueError, zlib.error) as error:
        raise BrokenLinkError("damaged") from error
    raise BrokenLinkError("damaged")
