"""Imagine: charades, acted by stacking and moving see-through picture cards."""

from seethrough.games.imagine import guessing, rules, scores, view
from seethrough.games.imagine.moves import MOVES, Arrange, Move
from seethrough.games.imagine.state import Settings, State
from seethrough.kernel.contract import Game

GAME: Game[Settings, State, Move, view.View] = Game(
    name="imagine",
    settings_type=Settings,
    state_type=State,
    move_types=MOVES,
    view_type=view.View,
    start=rules.start,
    step=rules.step,
    view=view.view,
    deadline=rules.deadline,
    scoreboard=scores.scoreboard,
    history=lambda state: state.history,
    stage=rules.stage,
    moves_in_a_pause=(Arrange,),
    teams_above=8,
    takes_packs=True,
    figures=scores.figures,
    warm=guessing.warm,
)
