"""The language that the reader proposes for a list."""

import pytest

from seethrough.packs.reader import read


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", "le poisson, la fleur, l'école, un arbre, la fenêtre"),
        ("fr", "chien, cheval, lapin, mouton, souris"),
        ("es", "la mesa, el niño, la manzana, los zapatos, el lápiz"),
        ("de", "der Hund, die Tür, das Haus, laufen, schön"),
        ("it", "il pesce, la città, lo zaino, il cane, gli occhi"),
        ("pt", "o pão, a maçã, o peixe, a casa, um livro"),
        ("nl", "het huis, de hond, de fiets, een boom, lopen"),
        ("pl", "żółw, książka, ryba, jabłko, dom"),
        ("en", "horse, the moon, umbrella, bridge, a ladder"),
        (None, "aqua, puella, canis, rex, amare"),
        (None, "кошка, собака, рыба, дом, стол"),
    ],
)
def test_a_vocabulary_list_s_language_is_proposed_if_one_stands_out(language, words):
    pairs = (
        f"{word}\tmeaning {letter}" for word, letter in zip(words.split(", "), "abcde", strict=True)
    )
    reading = read("\n".join(pairs).encode())
    assert (reading.likely_language, reading.pack().language) == (language, None)


def test_a_list_without_meanings_is_left_to_the_players_languages():
    assert read(b"horse\nthe moon\numbrella").likely_language is None
