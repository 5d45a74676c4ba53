"""What the judge knows about a language, read from `languages/<code>.toml`."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

_FOLDER = files(__package__) / "languages"
_DESCRIBED = frozenset(
    file.name.removesuffix(".toml") for file in _FOLDER.iterdir() if file.name.endswith(".toml")
)
_NEVER = re.compile("(?!)")

Rewrites = tuple[tuple[re.Pattern[str], str], ...]


@dataclass(frozen=True, eq=False)
class Grammar:
    """`languages/en.toml` explains each field. A file may leave out any, or not exist at all."""

    code: str = ""
    ampersand: str = ""
    either: str = ""
    articles: frozenset[str] = frozenset()
    verb_markers: frozenset[str] = frozenset()
    links: frozenset[str] = frozenset()
    possessives: frozenset[str] = frozenset()
    uninflected: frozenset[str] = frozenset()
    talk: frozenset[str] = frozenset()
    talk_before: frozenset[str] = frozenset()
    talk_after: frozenset[str] = frozenset()
    question_tags: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()
    titles: frozenset[str] = frozenset()
    prepositions: frozenset[str] = frozenset()
    objections: frozenset[str] = frozenset()
    set_phrases: frozenset[str] = frozenset()
    keyboard: tuple[str, ...] = ()
    capitalises_nouns: bool = False
    lists_every_form: bool = False
    list_has_gaps: bool = False
    borrows_from: tuple[str, ...] = ()
    elisions: Rewrites = ()
    substitutes: Rewrites = ()
    reorders: Rewrites = ()
    emoji_trims: Rewrites = ()
    number_accents: Rewrites = ()
    ordinals: Rewrites = ()
    spellings: Rewrites = ()
    plurals: Rewrites = ()
    verbs: Rewrites = ()
    plainly_verbs: re.Pattern[str] = _NEVER
    actions: re.Pattern[str] = _NEVER
    sounds: Rewrites = ()
    variants: re.Pattern[str] = _NEVER
    standard: dict[str, str] = field(default_factory=dict)
    irregular_plurals: dict[str, str] = field(default_factory=dict)
    irregular_verbs: dict[str, str] = field(default_factory=dict)


_GENERAL = Grammar()


def grammar_of(language: str) -> Grammar:
    """Takes any tag, such as `en`, `en-GB` or `pt_BR`."""
    code = language.replace("_", "-").partition("-")[0].lower()
    return _load(code) if code in _DESCRIBED else _GENERAL


def rewrite(text: str, rules: Rewrites) -> str:
    """Applies every rule in turn."""
    for pattern, replacement in rules:
        # Most rules do not apply, and a search is much quicker than a replacement that fails.
        if pattern.search(text):
            text = pattern.sub(replacement, text)
    return text


@cache
def _load(code: str) -> Grammar:
    data = tomllib.loads((_FOLDER / f"{code}.toml").read_text("utf-8"))

    def words(name: str) -> list[str]:
        return str(data.get(name, "")).split()

    def rules(name: str) -> Rewrites:
        return tuple((re.compile(pattern), to) for pattern, to in data.get(name, ()))

    def pairs(name: str) -> dict[str, str]:
        entries = (entry.split(":") for entry in words(name))
        return {form: base for base, forms in entries for form in forms.split(",")}

    variants = pairs("variants")
    return Grammar(
        code=code,
        ampersand=data.get("ampersand", ""),
        either=data.get("either", ""),
        articles=frozenset(words("articles")),
        verb_markers=frozenset(words("verb_markers")),
        links=frozenset(words("links")),
        possessives=frozenset(words("possessives")),
        uninflected=frozenset(words("uninflected")),
        talk=frozenset(words("talk")),
        talk_before=frozenset(words("talk_before")),
        talk_after=frozenset(words("talk_after")),
        question_tags=frozenset(words("question_tags")),
        kinds=frozenset(words("kinds")),
        titles=frozenset(words("titles")),
        prepositions=frozenset(words("prepositions")),
        objections=frozenset(words("objections")),
        set_phrases=frozenset(words("set_phrases")),
        keyboard=tuple(words("keyboard")),
        capitalises_nouns=data.get("capitalises_nouns", False),
        lists_every_form=data.get("lists_every_form", False),
        list_has_gaps=data.get("list_has_gaps", False),
        borrows_from=tuple(words("borrows_from")),
        elisions=rules("elisions"),
        substitutes=rules("substitutes"),
        reorders=rules("reorders"),
        emoji_trims=rules("emoji_trims"),
        number_accents=rules("number_accents"),
        ordinals=rules("ordinals"),
        spellings=rules("spellings"),
        plurals=rules("plurals"),
        verbs=rules("verbs"),
        plainly_verbs=re.compile(data.get("plainly_verbs", _NEVER)),
        actions=re.compile(data.get("actions", _NEVER)),
        sounds=rules("sounds"),
        variants=re.compile("|".join(sorted(variants, key=len, reverse=True)) or _NEVER),
        standard={form.strip("^$"): base for form, base in variants.items()},
        irregular_plurals=pairs("irregular_plurals"),
        irregular_verbs=pairs("irregular_verbs"),
    )
