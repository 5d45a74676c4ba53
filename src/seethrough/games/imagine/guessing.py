"""Typed guesses: judging them, and deciding which came at the same moment."""

from functools import cache

from msgspec.structs import replace

from seethrough.games.imagine import keeping, records, scores
from seethrough.games.imagine.deck import worded
from seethrough.games.imagine.state import Acting, Attempt, Line, State
from seethrough.judge import Verdict, lexicon
from seethrough.judge.mixed import Languages, judge_own_words, judge_wordings
from seethrough.judge.spelling import key
from seethrough.kernel.contract import Millis, Participant, Refusal, SeatId, Step
from seethrough.kernel.typed_text import checked_text
from seethrough.pictures.cards import cards
from seethrough.pictures.enigmas import Enigma, built_in
from seethrough.pictures.scenes import scenes

MAX_GUESS = 80
SAME_MOMENT: Millis = 300
MAX_LAG: Millis = 700
_ATTEMPTS_KEPT = 20


def preload(language: str) -> None:
    lexicon.preload(language)
    _answers(language)
    scenes()
    cards()


@cache
def _answers(language: str) -> frozenset[str]:
    return frozenset(key(enigma.answer, language) for enigma in built_in(language).values())


def guess(
    state: State, phase: Acting, player: Participant, typed: str, now: Millis
) -> Step[Acting] | Refusal:
    text = checked_text(typed, "guess", MAX_GUESS)
    if isinstance(text, Refusal):
        return text
    if player.seat in phase.solved_at:
        return Refusal("too_late")
    verdict, made_at = _verdict(state, phase.line, text, player.language), now - _lag(player)
    kept = records.of_guess(state, phase, player.seat, text, verdict, made_at)
    count = phase.guesses.get(player.seat, 0) + 1
    phase = replace(phase, guesses=phase.guesses | {player.seat: count})
    if verdict is Verdict.RIGHT:
        solved_at = phase.solved_at | {player.seat: made_at}
        phase = replace(phase, solved_at=solved_at, guessed=keeping.picture_to_keep(phase, now))
    else:
        phase = _with_attempt(phase, Attempt(player.seat, text, verdict is Verdict.CLOSE))
    return Step(phase, records=kept)


def _with_attempt(phase: Acting, new: Attempt) -> Acting:
    # Each kind is trimmed by itself, or a hidden near miss would push a guess off every screen.
    alike = [i for i, attempt in enumerate(phase.attempts) if attempt.close == new.close]
    dropped = alike[0] if len(alike) >= _ATTEMPTS_KEPT else None
    kept = (attempt for i, attempt in enumerate(phase.attempts) if i != dropped)
    return replace(phase, attempts=(*kept, new))


def _verdict(state: State, line: Line, text: str, own_language: str) -> Verdict:
    """A built-in enigma may be guessed in any of the room's languages."""
    languages = languages_for(state, own_language)
    if isinstance(line, Enigma):
        verdict = judge_own_words((line.answer, *line.also), text, languages)
    else:
        enigmas = {language: worded(line, language) for language in languages.room}
        wordings = {language: (each.answer, *each.also) for language, each in enigmas.items()}
        verdict = judge_wordings(wordings, text, languages)
    if verdict is Verdict.RIGHT and _is_another(state, line, text, own_language):
        return Verdict.CLOSE
    return verdict


def languages_for(state: State, own_language: str) -> Languages:
    """Those under which a guess is judged, when the guesser has this one."""
    giver = state.player(state.giver)
    spoken = dict.fromkeys((own_language, *(player.language for player in state.players)))
    return Languages(own_language, giver.language if giver else own_language, tuple(spoken))


def _is_another(state: State, line: Line, text: str, language: str) -> bool:
    """Whether the guess is the very name of a different enigma in the deck."""
    if state.settings.own_enigmas and isinstance(line, Enigma):
        return False
    enigma, guessed = worded(line, language), key(text, language)
    accepted = (key(answer, language) for answer in (enigma.answer, *enigma.also))
    if guessed in accepted:
        return False
    in_the_pack = any(guessed == key(other.answer, language) for other in state.deck.pack)
    return in_the_pack or (
        (isinstance(line, str) or not state.deck.pack_only) and guessed in _answers(language)
    )


def _lag(player: Participant) -> Millis:
    # The picture was late on its way out, and the guess on its way back.
    return min(player.round_trip, MAX_LAG)


def solved_by(state: State, phase: Acting) -> Millis | None:
    """When no guess from the same moment as the first right one can still be on its way."""
    if not phase.solved_at:
        return None
    first = min(phase.solved_at.values())
    silent = set(scores.guessers(state)).difference(phase.solved_at)
    lags = [_lag(player) for player in state.players if player.seat in silent and player.present]
    return first + SAME_MOMENT + max(lags) if lags else first


def solvers(phase: Acting) -> tuple[SeatId, ...]:
    in_order = sorted(phase.solved_at, key=phase.solved_at.__getitem__)
    first = min(phase.solved_at.values(), default=0)
    return tuple(seat for seat in in_order if phase.solved_at[seat] - first <= SAME_MOMENT)
