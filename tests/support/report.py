"""A game's rows for the report, from the records that a test's table has gathered."""

from seethrough.kernel.records import Records
from seethrough.pictures.report import Reports


def rows_of(game, records, language="en"):
    kinds = game.offer(Records).types
    bodies = {kind: [each.body for each in records if each.kind == kind] for kind in kinds}
    return list(game.offer(Reports).rows(bodies, language))
