"""What a player's move does to their own task."""

from itertools import pairwise

from msgspec.structs import replace

from seethrough.games.whispers import moves, words
from seethrough.games.whispers.state import Chain, Outcome, State, Task, Words, Working
from seethrough.judge import Verdict
from seethrough.kernel.contract import Millis, Participant, Refusal, SeatId
from seethrough.kernel.typed_text import checked_text
from seethrough.pictures.dealing import Line
from seethrough.pictures.picture import objection, rule_for
from seethrough.pictures.verdicts import MAX_ANSWER, Umpire

_OUTCOMES: dict[Verdict, Outcome] = {
    Verdict.RIGHT: "survived",
    Verdict.CLOSE: "close",
    Verdict.WRONG: "lost",
}


def play(
    state: State, phase: Working, player: Participant, move: moves.Move, now: Millis
) -> Working | Refusal:
    task = phase.tasks.get(player.seat)
    if task is None:
        return Refusal("not_your_turn")
    result: Task | Refusal
    match move:
        case moves.Choose() | moves.Write() if task.offers:
            result = _take(task, player, move)
        case moves.Arrange(picture=picture) if phase.building and not task.offers:
            rule = rule_for(player, state.settings.cards)
            result = objection(picture, rule) or replace(task, picture=picture)
        case moves.Name(text=text) if not phase.building:
            result = _name(state, replace(task, done_at=now), player, text)
        case moves.Done(done=done) if not task.offers:
            result = replace(task, done_at=now if done else None)
        case _:
            return Refusal("not_now")
    if isinstance(result, Refusal):
        return result
    return replace(phase, tasks=phase.tasks | {player.seat: replace(result, moved_at=now)})


def _take(task: Task, player: Participant, move: moves.Choose | moves.Write) -> Task | Refusal:
    if isinstance(move, moves.Choose):
        if move.index >= len(task.offers):
            return Refusal("malformed")
        line = task.offers[move.index]
        return replace(task, offers=(), line=line, words=words.dealt(line, player.language))
    text = checked_text(move.text, "enigma", MAX_ANSWER)
    if isinstance(text, Refusal):
        return text
    return replace(task, offers=(), words=words.typed(text, player.language))


def _name(state: State, task: Task, player: Participant, typed: str) -> Task | Refusal:
    """It is judged now, while its writer's language is sure to be loaded, and told to nobody."""
    text = checked_text(typed, "words", MAX_ANSWER)
    if isinstance(text, Refusal):
        return text
    chain, language = state.stock.chains[task.chain], words.written_by(player, state.players)
    task = replace(task, words=words.typed(text, language))
    if chain.first is None:
        return task

    def judged(line: Line, author: SeatId) -> Outcome:
        umpire = Umpire(state.stock.deck, state.players, author)
        return _OUTCOMES[umpire.verdict(line, text, language)]

    outcome = match = judged(chain.first, chain.links[0].seat)
    *earlier, (author, asked) = _built_from(chain)
    if earlier:
        match = judged(words.to_judge(asked), author)
    return replace(task, outcome=outcome, match=match)


def _built_from(chain: Chain) -> list[tuple[SeatId, Words]]:
    """The words behind each of its pictures, and whose they are."""
    pairs = pairwise(chain.links)
    return [(link.seat, link.words) for link, after in pairs if link.words and after.picture]
