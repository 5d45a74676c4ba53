"""All at once: everybody builds at the same time, and then every picture is shown and guessed."""

from seethrough.games.imagine import report
from seethrough.games.imagine import view as in_turns
from seethrough.games.imagine.at_once import (
    album,
    bots,
    feats,
    records,
    rules,
    scores,
    showing,
    view,
)
from seethrough.games.imagine.at_once.moves import MOVES, Move
from seethrough.games.imagine.at_once.oversight import OVERSIGHT
from seethrough.games.imagine.at_once.state import State
from seethrough.games.imagine.moves import Arrange
from seethrough.games.imagine.state import Settings
from seethrough.kernel.awards import Feats
from seethrough.kernel.bots import Bots
from seethrough.kernel.contract import Game
from seethrough.kernel.records import Records
from seethrough.pictures import verdicts
from seethrough.pictures.album import Hangs
from seethrough.pictures.enigmas import Packs
from seethrough.pictures.motion import Feeds
from seethrough.pictures.report import Reports

MODE: Game[Settings, State, Move, view.View] = Game(
    name="imagine",
    played_when=lambda settings: settings.style == "at_once",
    settings_type=Settings,
    state_type=State,
    move_types=MOVES,
    view_type=view.View,
    start=rules.start,
    step=rules.step,
    view=view.view,
    deadline=rules.deadline,
    scoreboard=scores.scoreboard,
    moves_in_a_pause=(Arrange,),
    fewest_players=3,
    # A picture is built in secret.
    seats_a_screen=1,
    hushed=showing.hushed,
    stock="stock",
    figures=scores.figures,
    variant=lambda _: "imagine.at_once",
    memory=lambda state: state.stock.deck.memory,
    preload=verdicts.preload,
    offers=(
        # A bot keeps its train of thought when another circle moves on.
        Bots(bots.plan, advised=True, round=lambda state: state.round),
        Feeds(showing.feeds, showing.catch_up),
        Packs(),
        Feats(feats.feats),
        Hangs(album.pictures),
        Reports(report.rows),
        Records(records.TYPES, in_turns.gallery, view.review),
        OVERSIGHT,
    ),
)
