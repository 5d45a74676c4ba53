"""Parses JSON, however loosely it is written, and the lists that a script holds."""

import io
import json
import re

import pyjson5

from seethrough.packs.limits import MAX_CELLS, past
from seethrough.packs.warnings import UnreadableError

_NOT_JSON = re.compile(r"^(?:#|```).*", re.M)
"""Lines that a script or a chat puts round it."""
_GAP = re.compile(r"(?:\s|//.*|/\*(?s:.*?)\*/)*+")
_SURELY = re.compile(rf'\{{{_GAP.pattern}"|\[{_GAP.pattern}["{{\[]')
_ASSIGNMENT = re.compile(
    r"^(?:export default|(?:(?:export|const|let|var) )*+([\w.$]++)(?: ?:[^=\n]++)? *+=)\s*+"
    r"""(?=[\[{]\s*+/[/*]|\[\s*+["'`{\[]|\{\s*+(?:["']|\w++ ?:))""",
    re.M,
)
_TEMPLATE = re.compile(r"(?<=[\[,:])\s*+`([^`\n]*+)`(?=\s*+[,\]}])")
_decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def parsed(text: str) -> object | None:
    """None if the text is not meant as JSON. JSON5 and JSON Lines are allowed."""
    text = _NOT_JSON.sub("", text)
    start = _after_gap(text, 0)
    bare = text.startswith(("[", "{"), start)
    if not (bare or _ASSIGNMENT.search(text)):
        return None
    if text.count(",") > MAX_CELLS:
        raise past("pack_too_many_cells")
    text = text if bare else _TEMPLATE.sub(lambda found: json.dumps(found[1]), text)
    stream = io.StringIO(text)
    try:
        values = (_strict(text) or _loose(text, stream)) if bare else _assigned(text, stream)
    except pyjson5.Json5NestingTooDeep:
        raise UnreadableError("pack_not_a_list") from None
    except pyjson5.Json5DecoderException:
        if not bare or _SURELY.match(text, start):
            line_number = text.count("\n", 0, stream.tell() - 1) + 1
            raise UnreadableError("pack_bad_json", line=line_number) from None
        return None
    return values[0] if len(values) == 1 else values


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _strict(text: str) -> list[object] | None:
    """The standard parser can keep a number as it is written: 3.10 stays "3.10"."""
    values, at = [], 0
    try:
        while (at := _after_gap(text, at)) < len(text):
            value, at = _decoder.raw_decode(text, at)
            values.append(value)
    except json.JSONDecodeError:
        return None
    return values


def _loose(text: str, stream: io.StringIO) -> list[object]:
    """After an error, the stream stands where the JSON breaks."""
    values = []
    while _after_gap(text, stream.tell()) < len(text):
        values.append(pyjson5.decode_io(stream, some=True))
    return _with_numbers_as_text(values)


def _assigned(text: str, stream: io.StringIO) -> list[object]:
    """Several lists are told apart by the names of their variables."""
    named = {}
    while assignment := _ASSIGNMENT.search(text, stream.tell()):
        stream.seek(assignment.end())
        named[assignment[1] or ""] = pyjson5.decode_io(stream, some=True)
    return _with_numbers_as_text([named] if len(named) > 1 else list(named.values()))


def _with_numbers_as_text(values: list[object]) -> list[object]:
    return list(_decoder.decode(json.dumps(values)))
