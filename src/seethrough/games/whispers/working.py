"""What a player's move does to their own task."""

from itertools import pairwise

from msgspec.structs import replace

from seethrough.games.whispers import moves, words
from seethrough.games.whispers.state import Chain, Outcome, State, Task, Words, Working
from seethrough.judge import Verdict, judge
from seethrough.kernel.contract import Millis, Participant, Refusal, SeatId
from seethrough.kernel.typed_text import checked_text
from seethrough.pictures.picture import objection, rule_for
from seethrough.pictures.verdicts import MAX_ANSWER, Ruling, Umpire

_OUTCOMES: dict[Verdict, Outcome] = {
    Verdict.RIGHT: "survived",
    Verdict.CLOSE: "close",
    Verdict.WRONG: "lost",
}
_RIGHT = Ruling(Verdict.RIGHT)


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
    """It is judged now, while its writer's language is sure to be loaded. Only a slip is told."""
    text = checked_text(typed, "words", MAX_ANSWER)
    if isinstance(text, Refusal):
        return text
    chain, language = state.stock.chains[task.chain], words.written_by(player, state.players)
    insists = task.words is not None and task.words.text == text
    task = replace(task, words=words.typed(text, language))
    if chain.first is None:
        return task

    umpire = Umpire(state.stock.deck, state.players, chain.links[0].seat)
    whole = step = umpire.ruling(chain.first, text, language)
    marked = umpire.is_marked(chain.first)
    taught = state.stock.deck.marking.language if marked else None
    if taught:
        # They are passed on as they are, and not in each reader's own language.
        task = replace(task, words=Words(text, taught))
    *earlier, (author, asked) = _built_from(chain)
    if earlier and not (marked and umpire.ruling(chain.first, asked.text, language) == _RIGHT):
        step = (
            Ruling(judge(asked.text, text, language=taught))
            if taught
            else umpire._replace(giver=author).ruling(words.to_judge(asked), text, language)
        )
    if step.slip and not (insists or player.bot):
        task = replace(task, done_at=None)
    outcome, match = _OUTCOMES[whole.verdict], _OUTCOMES[step.verdict]
    return replace(task, outcome=outcome, match=match, slip=step.slip)


def _built_from(chain: Chain) -> list[tuple[SeatId, Words]]:
    """The words behind each of its pictures, and whose they are."""
    pairs = pairwise(chain.links)
    return [(link.seat, link.words) for link, after in pairs if link.words and after.picture]
