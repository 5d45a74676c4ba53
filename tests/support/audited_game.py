"""`python -m tests.support.audited_game NAME` plays in two languages, and lists the files read."""

import sys
from itertools import count
from random import Random

from seethrough.games.registry import MODES
from seethrough.kernel.contract import Refusal
from seethrough.room import events, rules
from seethrough.room.offline import OfflineRoom
from tests.support.playthrough import RECIPES, plain_settings

LANGUAGES = {"ana": "en", "ben": "fr"}


def main(name):
    for language in LANGUAGES.values() if MODES[name].preload else ():
        MODES[name].preload(language)
    read, ids, luck = [], count(1), Random(1)
    sys.addaudithook(lambda event, what: event in ("open", "os.scandir") and read.append(what[0]))

    offline = OfflineRoom(rules.open_room("BCDFG", 1, MODES[name].name, "ana", "ana"))
    for device, language in LANGUAGES.items():
        offline.step(events.Connected(device))
        offline.step(events.Spoke(device, language))
        offline.step(events.Asked(device, next(ids), events.Join(device)))
    for request in events.AddBot(), events.Configure(plain_settings(MODES[name])), events.Start(0):
        assert not isinstance(offline.step(events.Asked("ana", next(ids), request)), Refusal)
    for _ in range(200):
        for seat, device in enumerate(LANGUAGES, start=1):
            if moves := RECIPES[name].moves(offline.view(device).table.game, luck, seat):
                move = events.MakeMove(1, seat, luck.choice(moves))
                offline.step(events.Asked(device, next(ids), move))
        offline.advance()
    print("Files read:", read)


if __name__ == "__main__":
    main(sys.argv[1])
