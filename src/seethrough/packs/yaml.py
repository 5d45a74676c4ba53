"""Parses YAML with every value as text, so that `no` and `007` stay as they are written."""

import re

from seethrough.packs.limits import MAX_CELLS, past
from seethrough.packs.warnings import UnreadableError

# Much plain text is valid YAML, and means something else as YAML. So it takes one of these signs.
_SIGNS = re.compile(
    r"""\A---\n
    | ^\ *+-\ (?:["'{\[].*["'}\]]$ | .*\ \#\ )  # an item with quotes, brackets or a comment
    | ^\ ++\w[^:\n]*+:(?:\ |$)                  # a key within another
    | ^\w[\w ]*+:\ [\["']                       # a value with brackets or quotes
    | ^\w++:\ .++\n++\w++:\n\ *+-\              # settings, and then a list
    """,
    re.M | re.X,
)
_RECORD = re.compile(r"^ *+- \w++: .*+\n[ \t]++\w++: ", re.M)
"""Nothing but YAML looks like this, so it is not read as plain text if it breaks."""
_INDENT = re.compile(r"^[ \t]++", re.M)
_DEEPEST = 50


def parsed(text: str) -> object | None:
    """None if the text is not meant as YAML."""
    text = text.replace("\xa0", " ")
    if not _SIGNS.search(text):
        return None
    text = _INDENT.sub(lambda indent: indent[0].expandtabs(2), text)
    import yaml  # noqa: PLC0415 - slow to load

    depth, anchored = 0, False
    try:
        # Events come one at a time, so a file is measured before anything is built of it.
        for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
            if isinstance(event, yaml.AliasEvent) and anchored:
                raise UnreadableError("pack_yaml_alias")
            anchored = anchored or bool(getattr(event, "anchor", None))
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST:
                raise UnreadableError("pack_not_a_list")
            if count > MAX_CELLS:
                raise past("pack_too_many_cells")
        tree = yaml.load(text, yaml.CBaseLoader)  # noqa: S506 - it builds only text, lists and maps
    except (yaml.YAMLError, UnicodeError) as error:
        if _RECORD.search(text) and (mark := getattr(error, "problem_mark", None)):
            raise UnreadableError("pack_bad_yaml", line=mark.line + 1) from None
        return None
    return tree if isinstance(tree, list | dict) else None
