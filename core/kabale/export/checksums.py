"""Checksums, by which a runtime knows a damaged file without checking the shape of each part.

A checksum is of the data and not of its text, so spacing and the order of keys are free.
"""

from __future__ import annotations

from functools import lru_cache
from zlib import crc32


def checksum(value: object) -> int:
    """As in runtime/reading.js, which spells each value as JavaScript does."""
    if isinstance(value, dict | list):
        entries = value.items() if isinstance(value, dict) else enumerate(value)
        total = sum(
            _entry(key, each) if isinstance(each, dict | list) else _plain_entry(key, each)
            for key, each in entries
        )
        return (total + isinstance(value, list)) % 2**32
    if isinstance(value, str):
        return _crc(f"string{value}")
    if isinstance(value, bool):
        return _crc(f"boolean{str(value).lower()}")
    return _crc("objectnull" if value is None else f"number{value}")


def _entry(key: object, value: object) -> int:
    return _crc(f"{key}:{checksum(value)}")


_plain_entry = lru_cache(maxsize=4096, typed=True)(_entry)  # unrolled rules repeat a few of these


def _crc(text: str) -> int:
    return crc32(text.encode("utf-16-le", "surrogatepass"))
