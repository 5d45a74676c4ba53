"""What a player of Whispers can win an award for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from seethrough.games.whispers.records import ChainRecord
from seethrough.kernel.awards import Feat, personal_best
from seethrough.pictures.picture import count_cards, has_a_card


def feats(_state: object, chains: Sequence[ChainRecord]) -> Iterator[Feat]:
    links = [link for chain in chains for link in chain.links]
    liked = [
        link
        for chain in chains
        for link, fans in zip(chain.links, chain.likes, strict=True)
        for _ in fans
    ]
    survived = [chain.links for chain in chains if chain.outcome == "survived"]

    yield Feat("award.liked", Counter(link.seat for link in liked))
    yield Feat("whispers.award.wit", Counter(link.seat for link in liked if link.words))
    hands = (seat for chain in survived for seat in {link.seat for link in chain})
    yield Feat("whispers.award.survived", Counter(hands))
    sizes = [(link.seat, count_cards(link.picture)) for link in links if has_a_card(link.picture)]
    yield personal_best("award.many_cards", (each for each in sizes if each[1] > 1), max)
    yield personal_best("whispers.award.few_cards", sizes, min)
    steps = Counter(link.seat for link in links if not link.chosen)
    yield Feat("whispers.award.steps", steps, None)
