"""What a player of Imagine can win an award for, in turns or All at once."""

from collections import Counter
from collections.abc import Iterator, Sequence

from seethrough.games.imagine.records import GuessRecord, TurnRecord
from seethrough.kernel.awards import Feat, personal_best
from seethrough.pictures.picture import count_cards, has_a_card


def feats(_state: object, records: Sequence[object]) -> Iterator[Feat]:
    turns = [each for each in records if isinstance(each, TurnRecord)]
    guesses = [each for each in records if isinstance(each, GuessRecord)]
    solvers = [solver for turn in turns for solver in turn.solvers]
    built = [turn for turn in turns if has_a_card(turn.picture) and turn.ending != "foul"]

    times = ((each.seat, each.after) for each in solvers if each.after is not None)
    yield personal_best("imagine.award.quick", times, min)
    understood = ((turn.giver, count_cards(turn.picture)) for turn in built if turn.solvers)
    yield personal_best("imagine.award.few_cards", understood, min)
    close = Counter(each.seat for each in _near_misses(turns, guesses))
    yield Feat("imagine.award.close", close, of_misses=True)
    yield Feat("imagine.award.guessed", Counter(each.seat for each in solvers))
    across = Counter(turn.giver for turn in turns if turn.solvers and not turn.borrowed)
    yield Feat("imagine.award.across", across)
    sizes = ((turn.giver, count_cards(turn.picture)) for turn in built)
    yield personal_best("award.many_cards", (each for each in sizes if each[1] > 1), max)
    yield Feat("imagine.award.ideas", Counter(each.seat for each in guesses), None)


def _near_misses(turns: list[TurnRecord], guesses: list[GuessRecord]) -> Iterator[GuessRecord]:
    """A close guess that the giver accepted was no miss."""
    solved = {(turn.round, solver.seat) for turn in turns for solver in turn.solvers}
    accepted = solved - {(each.round, each.seat) for each in guesses if each.verdict == "right"}
    return (g for g in guesses if g.verdict == "close" and (g.round, g.seat) not in accepted)
