"""The forms of one word: its other spellings, its plural and its tenses."""

from functools import lru_cache

from seethrough.judge.grammar import Grammar, Rewrites, rewrite
from seethrough.judge.lexicon import lexicon_of

_SHORTEST_NAME = 4


def same_word(wanted: str, typed: str, grammar: Grammar) -> bool:
    wanted, typed = standard(wanted, grammar), standard(typed, grammar)
    ones, typed_ones = singulars(wanted, grammar), singulars(typed, grammar)
    if wanted == typed or wanted in typed_ones or typed in ones:
        return True
    # Two plurals of one word: "scarfs" and "scarves".
    if any(len(one) >= _SHORTEST_NAME and is_word(one, grammar) for one in ones & typed_ones):
        return True
    # Many nouns look like a tense: "casa" and "caso" are both forms of "casar".
    if not grammar.plainly_verbs.search(wanted) and wanted not in grammar.irregular_verbs:
        return False
    verbs, typed_verbs = _infinitives(wanted, grammar), _infinitives(typed, grammar)
    return typed in verbs or wanted in typed_verbs or not verbs.isdisjoint(typed_verbs)


def is_word(word: str, grammar: Grammar) -> bool:
    if is_listed(word, grammar):
        return True
    return not grammar.lists_every_form and bool(_infinitives(standard(word, grammar), grammar))


def is_listed(word: str, grammar: Grammar) -> bool:
    """Whether the word list has it, or its singular. A tense of a rare verb is not enough."""
    lexicon = lexicon_of(grammar)
    usual = standard(word, grammar)
    if word in lexicon or usual in lexicon:
        return True
    return not grammar.lists_every_form and any(one in lexicon for one in singulars(usual, grammar))


@lru_cache(maxsize=2048)
def standard(word: str, grammar: Grammar) -> str:
    """One spelling for all the accepted ones: "color" for "colour", "fur" for "fuer"."""
    word = grammar.variants.sub(lambda variant: grammar.standard[variant[0]], word)
    return rewrite(word, grammar.substitutes + grammar.spellings)


@lru_cache(maxsize=2048)
def singulars(word: str, grammar: Grammar) -> frozenset[str]:
    """The words that this one could be the plural of."""
    if word in grammar.uninflected:
        return frozenset()
    lexicon = lexicon_of(grammar)
    # Names have plurals too, and no list has every name.
    found = {
        base
        for base in _undo(word, grammar.plurals)
        if len(base) >= _SHORTEST_NAME or base in lexicon
    }
    for cut in range(len(word)):
        # A compound takes its last word's plural, but "omen" is no compound.
        if (cut == 0 or cut > 2) and (singular := grammar.irregular_plurals.get(word[cut:])):
            found.add(word[:cut] + singular)
    return frozenset(found)


@lru_cache(maxsize=2048)
def _infinitives(word: str, grammar: Grammar) -> frozenset[str]:
    if word in grammar.uninflected:
        return frozenset()
    if word in grammar.irregular_verbs:
        return frozenset({grammar.irregular_verbs[word]})
    lexicon = lexicon_of(grammar)
    return frozenset(base for base in _undo(word, grammar.verbs) if base in lexicon)


def _undo(word: str, endings: Rewrites) -> set[str]:
    return {ending.sub(base, word, count=1) for ending, base in endings if ending.search(word)}
