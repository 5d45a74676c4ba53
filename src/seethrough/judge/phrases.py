"""Matches two phrases word by word."""

from seethrough.judge.dictionary import lemmas
from seethrough.judge.forms import is_word, same_word
from seethrough.judge.grammar import Grammar
from seethrough.judge.readings import Phrase
from seethrough.judge.spelling import Words, fold
from seethrough.judge.typos import is_typo, sound, swaps_a_word

# How many words of the answer may stand for how many of the guess.
_GROUPINGS = ((1, 1), (2, 1), (1, 2), (3, 1), (1, 3))
_SHORTEST_PART = 3
_LONGEST_ENDING = 6
_MOST_TYPOS = 2


class Pardons:
    """Has the last word on each difference that a language's rules would forgive."""

    def form(self, wanted: str, typed: str) -> bool:
        return True

    def typo(self, wanted: str, typed: str) -> bool:
        return True


EVERY_PARDON = Pardons()


def matches(answer: Phrase, guess: Phrase, grammar: Grammar, pardons: Pardons) -> bool:
    if any(_accent_makes_another(word, answer, guess, grammar) for word in guess.written):
        return False
    if answer.joined & guess.joined:
        return True
    readings = {(answer.words, guess.words), (answer.counted, guess.counted)}
    return any(
        _align(wanted, typed, guess, grammar, pardons, name=answer.is_name)
        for wanted, typed in readings
    )


def _accent_makes_another(word: str, answer: Phrase, guess: Phrase, grammar: Grammar) -> bool:
    """People leave accents out, but one that is put in is meant: "campaña" is not "campana"."""
    if not (grammar.list_has_gaps and answer.words == guess.words == (word,)) or answer.written:
        return False
    spelt = guess.spelling(word)
    headwords = lemmas(spelt, grammar)
    is_another = spelt in headwords and word not in headwords and spelt.casefold() != word
    return is_another and word in lemmas(word, grammar)


def _align(
    wanted: Words, typed: Words, guess: Phrase, grammar: Grammar, pardons: Pardons, *, name: bool
) -> bool:
    """Searches for a way through both phrases, in order, that leaves no word over."""
    paths = [(0, 0, 0)]
    if len(wanted) > 1 and wanted[0] in grammar.verb_markers:
        paths.append((1, 0, 0))
    seen = set()
    while paths:
        here, there, typos = path = paths.pop()
        if path in seen or typos > max(_MOST_TYPOS, len(wanted) // 2):
            continue
        seen.add(path)
        if here == len(wanted) and there == len(typed):
            return True
        if 0 < here < len(wanted) - 1 and wanted[here] in grammar.links | grammar.possessives:
            paths.append((here + 1, there, typos))
        if 0 < there < len(typed) - 1 and typed[there] in grammar.possessives:
            paths.append((here, there + 1, typos))
        for ours, theirs in _GROUPINGS:
            if here + ours > len(wanted) or there + theirs > len(typed):
                continue
            meant, written = wanted[here : here + ours], typed[there : there + theirs]
            pair = "".join(meant), "".join(written)
            spelt = guess.spelling(pair[1])
            if pair[0] == pair[1] or (
                _is_form(meant, written, spelt, grammar) and pardons.form(*pair)
            ):
                paths.append((here + ours, there + theirs, typos))
            elif (
                _is_misspelt(meant, written, grammar, name=name)
                # Among other words that are right, a rare word is more likely a slip.
                and (len(wanted) > 1 or not is_rare_word(*pair, spelt, grammar))
                and pardons.typo(*pair)
            ):
                paths.append((here + ours, there + theirs, typos + 1))
    return False


def _inflects(wanted: str, spelt: str, grammar: Grammar) -> bool:
    """Whether the dictionary has it as a form that the rules miss. "Gata" is no form of "gato"."""
    if not grammar.list_has_gaps or abs(len(wanted) - len(spelt)) > _LONGEST_ENDING:
        return False
    may_inflect = grammar.capitalises_nouns or grammar.plainly_verbs.search(wanted)
    return bool(may_inflect) and wanted in map(fold, lemmas(spelt, grammar))


def is_rare_word(wanted: str, typed: str, spelt: str, grammar: Grammar) -> bool:
    """Whether a seeming typo is a word that the list lacks, such as "Kutter" for "Mutter"."""
    if not grammar.list_has_gaps:
        return False
    headwords = set(map(fold, lemmas(spelt, grammar))) - {wanted}
    # What sounds just like the answer is more likely a misspelling than a rare verb's tense.
    return (
        typed in headwords if sound(wanted, grammar) == sound(typed, grammar) else bool(headwords)
    )


def _is_form(meant: Words, written: Words, spelt: str, grammar: Grammar) -> bool:
    wanted, typed = "".join(meant), "".join(written)
    if len(meant) == len(written):
        return same_word(wanted, typed, grammar) or _inflects(wanted, spelt, grammar)
    # A short word must not pass for an ending: "Model S" is not the plural of "model".
    if min(map(len, (meant[-1], written[-1]))) < _SHORTEST_PART:
        return wanted == typed
    alike = wanted[0] == typed[0] and abs(len(wanted) - len(typed)) <= _LONGEST_ENDING
    return alike and same_word(wanted, typed, grammar)


def _is_misspelt(meant: Words, written: Words, grammar: Grammar, *, name: bool) -> bool:
    wanted, typed = "".join(meant), "".join(written)
    if len(meant) == len(written):
        return is_typo(wanted, typed, grammar, name=name)
    # No whole word may go missing, or slip in, as a typo.
    shortest = min(map(len, meant + written))
    if shortest < _SHORTEST_PART - 1 or abs(len(wanted) - len(typed)) >= min(shortest, 3):
        return False
    return (
        is_typo(wanted, typed, grammar, name=name)
        and not all(is_word(word, grammar) for word in written)
        and not swaps_a_word(wanted, typed, grammar)
    )
