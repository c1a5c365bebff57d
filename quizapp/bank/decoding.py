"""Bytes to text, for banks and for the files that are imported."""

from typing import NamedTuple

UNICODE = ["ascii", "utf_8", "utf_16", "utf_32"]
# The library scores how garbled each reading looks, from 0. To that we add a handicap, as it may
# put a code page above valid UTF-8, and finds Portuguese a little neater when read as Polish.
HANDICAPS = {
    **dict.fromkeys(UNICODE, float("-inf")),
    "cp1252": 0.0,
    "cp1250": 0.05,
    **dict.fromkeys(["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949"], 0.052),
}
MOST_GARBLED = 0.25


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded | None:
    """Unicode if the bytes are that, however odd the text. Else the likeliest Windows code page."""
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data, threshold=float("inf"), cp_isolation=list(HANDICAPS), preemptive_behaviour=False
    )
    scored = [(each, name) for each in readings for name in each.could_be_from_charset]
    best, name = min(scored, key=lambda s: s[0].chaos + HANDICAPS[s[1]], default=(None, ""))
    if best is None or (name not in UNICODE and best.chaos > MOST_GARBLED):
        return None
    return Decoded(str(best), name)
