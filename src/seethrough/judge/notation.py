"""Reads the notes and alternatives that people write into an answer."""

import re

from seethrough.judge.grammar import Grammar, rewrite
from seethrough.judge.spelling import words_of

_NOTE = re.compile(r"[(\[{\uff08][^()\[\]{}\uff08\uff09]*[)\]}\uff09]")
# What a dictionary adds: an ending ("Ampel, -n", "alto/a"), a gender or a stand-in for an object.
_GRAMMAR = re.compile(
    r"""[,/]\ *["¨]?[-\u2013~¨].*
    | (?<=\w{3})/(?:a|e|in|ne|se|ve)$
    | ,?\ (?:n?[mf]|n|nt|pl|v|adj|adv)\.$ | ,\ (?:n?[mf]|n|nt|pl)$
    | \b(?:sth|sb|etw|jd[mn]|qn|qch?|qqn|qqch)\b\.?""",
    re.VERBOSE,
)
_SHORTEST_ALTERNATIVE = 3
_MOST_ALTERNATIVES = 4


def without_notes(text: str) -> str:
    return _NOTE.sub(" ", text)


def meanings(answer: str, grammar: Grammar) -> list[str]:
    """The answer as written, without its notes, and then each alternative in it."""
    plain = _GRAMMAR.sub("", without_notes(answer).strip())
    ways = [plain, *(_with_each_article(plain, grammar) or _alternatives(plain, grammar))]
    return list(dict.fromkeys((answer, *ways, *(rewrite(way, grammar.notes) for way in ways))))


def _with_each_article(text: str, grammar: Grammar) -> list[str]:
    """For an article that follows its word, or a choice of them: "Ampel, die", "le/la juge"."""
    headword, comma, last = text.rpartition(",")
    if comma and "".join(words_of(last, grammar)) in grammar.articles:
        return [headword, f"{last.strip()} {headword}"]
    first, _, rest = text.partition(" ")
    if "/" in first and grammar.articles.issuperset(articles := first.lower().split("/")):
        return [f"{article} {rest}" for article in articles]
    return []


def _alternatives(text: str, grammar: Grammar) -> list[str]:
    parts = [part.strip() for part in re.split("[/;\uff0f]", text)]
    if len(parts) == 1 and grammar.either:
        parts = text.split(f" {grammar.either} ")
        # "Dead or Alive" is a title, and "to be or not to be" a sentence.
        is_title = parts[-1][:1].isupper() and not grammar.capitalises_nouns
        if is_title or any(len(part.split()) > 2 for part in parts):
            return []
    if not 1 < len(parts) <= _MOST_ALTERNATIVES or any(map(_is_fragment, parts)):
        return []
    return [] if "_".join(words_of(text, grammar)) in grammar.set_phrases else parts


def _is_fragment(part: str) -> bool:
    """Such as the halves of "AC/DC", "km/h" and "24/7"."""
    is_short = len(part.encode()) < _SHORTEST_ALTERNATIVE
    return is_short or (part.isupper() and len(part) <= 4) or any(map(str.isdigit, part))
