r"""Regular expressions: TensorFlow's are RE2's, and ours are Python's.

The two look alike but differ at the edges. In RE2, `$` matches only at the
very end, `\w` knows only ASCII, and `[[:punct:]]` is a class. So a pattern
is translated piece by piece, and a piece that is not listed is refused.

RE2 never backtracks. Python does, so some patterns take far longer here.
"""

import math
import re
from functools import lru_cache

from reference_impl.failures import InvalidArgumentError, Unsupported

CLASSES = {
    r"\d": r"\d",
    r"\D": r"\D",
    r"\w": r"\w",
    r"\W": r"\W",
    r"\s": r"\t\n\f\r ",  # Python's has the vertical tab too.
    r"\S": r"\x00-\x08\v\x0e-\x1f!-\U0010ffff",
    "[:alnum:]": "0-9A-Za-z",
    "[:alpha:]": "A-Za-z",
    "[:digit:]": "0-9",
    "[:lower:]": "a-z",
    "[:upper:]": "A-Z",
    "[:punct:]": r"!-/:-@\[-`{-~",
    "[:space:]": r"\t-\r ",
}
ANCHORS = {"^": r"\A", r"\A": r"\A", "$": r"\Z", r"\z": r"\Z", r"\b": r"\b"}
MOST_REPEATS = 1000

# A pattern is a run of PIECEs, and a set such as `[a-z_]` one of MEMBERs.
SET = r"\[\^?+\]?+(?:\[:\w+:\]|\\.|[^]])*+\]"
REPEAT = r"(?:[*+?]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})\??"
CHARACTER = r"\\x[0-9a-fA-F]{2}|\\.|."
PIECE = re.compile(rf"(?as){SET}|{REPEAT}|\(\?:|{CHARACTER}")
MEMBER = re.compile(
    rf"(?s)(\[:(?:\w+:\])?|\\[dDwWsS])|({CHARACTER})(?:-({CHARACTER}))?"
)


def _literal(piece: str) -> str:
    if len(piece) == 1:
        return re.escape(piece)
    if re.fullmatch(r"\\(x..|[tnfrv]|[ -/:-@\[-`{-~])", piece):
        return piece
    raise Unsupported(f"`{piece}` in a regular expression")


def _set(piece: str) -> str:
    opening = "[^" if piece.startswith("[^") else "["
    members = [
        CLASSES.get(name) or "-".join(map(_literal, filter(None, ends)))
        for name, *ends in MEMBER.findall(piece[len(opening) : -1])
    ]
    if "" in members:
        raise Unsupported(f"`{piece}` in a regular expression")
    return f"{opening}{''.join(members)}]"


def _translate(piece: str) -> str:
    if piece in (".", "|", "(", "(?:", ")") or re.fullmatch(REPEAT, piece):
        return piece
    if piece in ANCHORS:
        return ANCHORS[piece]
    if piece in CLASSES and piece.startswith("\\"):
        return f"[{CLASSES[piece]}]"
    if piece in ("[", "\\"):
        raise re.error(f"`{piece}` is left open")
    return _set(piece) if piece.startswith("[") else _literal(piece)


def _check_repeats(pieces: list[str]) -> None:
    """The engines disagree on repeating what may match nothing."""
    opened: list[int] = []
    last: list[str] = []  # What a repeat would apply to.
    for at, piece in enumerate(pieces):
        if re.fullmatch(REPEAT, piece):
            bare = "".join(p for p in last if p not in ANCHORS.values())
            counts = re.findall(r"\{(?:\d+,)?(\d+)", "".join([*last, piece]))
            too_many = math.prod(int(n) or 1 for n in counts) > MOST_REPEATS
            if too_many or re.fullmatch(bare, ""):
                raise Unsupported(
                    f"`{piece}` here in a regular expression: a flag, a "
                    "look-around, a huge repeat or one of what may be empty"
                )
            last = []
        elif piece in ("(", "(?:", "|"):
            opened += [] if piece == "|" else [at]
            last = []
        else:
            start = opened.pop() if piece == ")" and opened else at
            last = pieces[start : at + 1]


def _text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise Unsupported("regular expressions on invalid UTF-8") from None


@lru_cache
def compiled(pattern: bytes) -> re.Pattern[str]:
    try:
        pieces = list(map(_translate, PIECE.findall(_text(pattern))))
        _check_repeats(pieces)
        return re.compile("".join(pieces), re.ASCII)
    except re.error as error:
        problem = f"Invalid pattern {pattern!r}: {error.msg}"
        raise InvalidArgumentError(problem) from None


def full_match(data: bytes, pattern: bytes) -> bool:
    return compiled(pattern).fullmatch(_text(data)) is not None


@lru_cache
def _template(rewrite: bytes, groups: int) -> str:
    r"""`\0` is the whole match, and `\1` to `\9` are its groups."""

    def translate(escape: re.Match[str]) -> str:
        if escape[1] == "\\":
            return escape[0]
        if escape[1] in map(str, range(groups + 1)):
            return rf"\g<{escape[1]}>"
        raise Unsupported(f"`{escape[0]}` in this rewrite")

    return re.sub(r"\\(.?)", translate, _text(rewrite))


def replace(
    data: bytes, pattern: bytes, rewrite: bytes, everywhere: bool
) -> bytes:
    regex, text = compiled(pattern), _text(data)
    template = _template(rewrite, regex.groups)
    pieces: list[str] = []
    done = at = 0
    while at <= len(text) and (match := regex.search(text, at)):
        if pieces and match.end() == done:
            at += 1  # RE2 skips an empty match that touches the last one.
            continue
        pieces += [text[done : match.start()], match.expand(template)]
        done = at = match.end()
        if not everywhere:
            break
    return "".join([*pieces, text[done:]]).encode()
