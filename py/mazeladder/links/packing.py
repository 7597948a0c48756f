"""Bytes as short text that can travel in a link: zlib, then base64url."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode


def pack(data: bytes) -> str:
    return urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def unpack(text: str, most: int) -> bytes | None:
    """None if it is damaged. It stops one byte past `most`, as short text can hold a great deal."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(text + "=="), most + 1)
    except (zlib.error, ValueError):
        return None
    return data if stream.eof or len(data) > most else None
