"""Bigger: two numbers show, and the first to pick the bigger one scores. It exists for a test."""

from seethrough.games.bigger import bots, rules

from seethrough.kernel.bots import Bots
from seethrough.kernel.contract import Game

GAME: Game[rules.Settings, rules.State, rules.Pick, rules.View] = Game(
    name="bigger",
    settings_type=rules.Settings,
    state_type=rules.State,
    move_types=(rules.Pick,),
    view_type=rules.View,
    start=rules.start,
    step=rules.step,
    view=rules.view,
    deadline=rules.deadline,
    scoreboard=rules.scoreboard,
    figures=lambda state, seat: {"picks": state.picks.get(seat, 0)},
    offers=(Bots(bots.plan),),
)
