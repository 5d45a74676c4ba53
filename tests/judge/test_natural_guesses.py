"""What people really type: talk round a guess, fuller names, emoji and a dictionary's notation."""

import pytest

from seethrough.judge import Verdict, judge
from seethrough.judge.mixed import Languages, judge_own_words, judge_wordings
from tests.judge.test_languages import cases

TALK = {
    "en": """walrus = hmmm, must be a walrus then; kettle = kettle, final answer;
        otter = an otter, no?; otter = isn't it an otter; Yes = I think it's Yes;
        When Harry Met Sally = ooh is it when harry met sally; wait = maybe waiting;
        witch = lovely broomstick, it's a witch; otter = I nominate the otter; elf = its elf""",
    "es": "Cupido = ah es Cupido; morsa = yo diría que es una morsa; morsa = una morsa, ¿no?",
    "fr": "morse = à mon avis c'est un morse; loutre = ce serait pas une loutre ?",
    "de": "Wurm = ein Wurm oder?; Otter = das könnte ein Otter sein; Otter = ähm Otter vllt",
}
FULLER = {
    "en": """tennis = playing tennis; Saturn = planet Saturn; Lincoln = Abraham Lincoln;
        Albert Einstein = einstein; Mount Fuji = fuji; cake = a big piece of cake;
        Bambi = the film Bambi; knitting = knitting a scarf; James Bond = bond;
        Tower Bridge = Tower Bridge in London; pear = a green pear; rowing = a woman rowing""",
    "es": "tenis = jugar al tenis; té = una taza de té; comer = comer una pera",
    "fr": "tennis = jouer au tennis; Saturne = la planète Saturne; thé = une tasse de thé",
    "de": """Tennis = Tennis spielen; Mozart = Wolfgang Mozart; Kuchen = ein Stück Kuchen;
        stricken = einen Schal stricken""",
}
EMOJI = {
    "en": """shark = 🦈; shark = 🦈🦈🦈; shark = is it 🦈?; horse = 🐴; apple = 🍏; Peru = 🇵🇪;
        firefighter = 👩🏽‍🚒; sun = ☀️""",
    "es": "tiburón = 🦈; perro = 🐶",
    "fr": "requin = 🦈; chien = 🐶",
    "de": "Hai = 🦈; Hund = 🐶",
}
NOTATION = {
    "en": """salt and pepper = pepper and salt; salt and pepper = salt & pepper; sofa/couch = couch;
        sofa or couch = couch; sofa or couch = sofas; to run = run; Star★Fish = star fish;
        C++ = c++; C# = c sharp; to borrow sth. = borrow""",
    "es": "sal y pimienta = pimienta y sal; alto/a = alto; coche o carro = carro",
    "fr": "chien, m = chien; le/la juge = juge; vélo ou bicyclette = vélo",
    "de": "die Ampel, -n = Ampel; Ampel, die = Ampel; Sofa oder Couch = Couch",
    "ja": "ねこ = ネコ; ねこ = ﾈｺ; パンダ = ぱんだ",
}
FORMS = {
    "es": "correr = corriendo; caber = quepo",
    "fr": "courir = il court; coudre = elle coud",
    "de": "laufen = läuft; aufstehen = er steht auf; stehlen = stiehlt; Apfel = Äpfel",
}
GIVES_IT_AWAY = {
    "en": """shark = not a shark; shark = shark, no; shark = anything but a shark;
        horse = sea horse; dog = hot dog; star = movie star; shark = whale shark dolphin;
        shark = a whale or a shark;
        shark = not 🦈; shark = 🐙🦈🐬; polar bear = p o l a r; polar bear = p.o.l.a.r thing;
        shark = not s h a r k; shark = krahs; AC/DC = ac; trick or treat = treat;
        Dead or Alive = alive; Sparrow = Jack Sparrow;
        Luna Park = park; knitting = knitting, a scarf, wool;
        knitting = knitting a scarf or sewing; house = green house; apple = big apple;
        hammer = hammerhai;
        school = driving school; otter = no way it's an otter; otter = I doubt it's an otter;
        otter = is it a seal or is it an otter; otter = it's bigger than an otter""",
    "es": """morsa = no es una morsa; morsa = morsa no; caballo = caballo de mar;
        campana = campaña; lobo = un hombre lobo; perrito = perrito caliente""",
    "fr": "morse = c'est pas un morse; pomme = pomme de pin; soir = soie",
    "de": """Otter = kein Otter; Otter = Otter ist es nicht; Mutter = kutter; Hund = Peter Hund;
        Kamera = Film Kamera; stricken = nicht stricken; stricken = häkeln stricken""",
}


@pytest.mark.parametrize(
    ("language", "answer", "guess"),
    [case for kind in (TALK, FULLER, EMOJI, NOTATION, FORMS) for case in cases(kind)],
)
def test_a_guess_that_any_host_would_take_wins(language, answer, guess):
    assert judge(answer, guess, language=language) is Verdict.RIGHT


@pytest.mark.parametrize(("language", "answer", "guess"), cases(GIVES_IT_AWAY))
def test_a_wrong_guess_that_gives_the_answer_away_is_close(language, answer, guess):
    assert judge(answer, guess, language=language) is Verdict.CLOSE


@pytest.mark.parametrize("guess", ["c#", "c", "c+"])
def test_the_signs_after_a_letter_are_part_of_its_name(guess):
    assert judge("C++", guess) is not Verdict.RIGHT


def test_a_choice_of_articles_is_no_choice_of_answers():
    assert judge("der/die Angestellte", "der", language="de") is not Verdict.RIGHT


def test_two_names_for_the_answer_win_together():
    assert judge("Zeus", "Zeus, the king of gods", also=["king of gods"]) is Verdict.RIGHT
    assert judge("Zeus", "Zeus, the king of Crete", also=["king of gods"]) is Verdict.CLOSE


BREAD = {"en": ["bread"], "es": ["pan"], "fr": ["pain"], "de": ["Brot"]}
SHARK = {"en": ["shark"], "es": ["tiburón"], "fr": ["requin"], "de": ["Hai"]}


@pytest.mark.parametrize("others", [[], ["en", "es", "fr", "de"]])
@pytest.mark.parametrize(
    ("wordings", "language", "guess", "verdict"),
    [
        (SHARK, "en", "tiburón", Verdict.RIGHT),
        (SHARK, "en", "is it a tiburon?", Verdict.RIGHT),
        (SHARK, "de", "shark", Verdict.RIGHT),
        (SHARK, "en", "not tiburón", Verdict.CLOSE),
        (BREAD, "en", "brot", Verdict.RIGHT),
        (BREAD, "en", "pain", Verdict.CLOSE),
        (BREAD, "en", "is it a pan?", Verdict.CLOSE),
        (BREAD, "es", "pain", Verdict.RIGHT),
        (BREAD, "en", "kettle", Verdict.WRONG),
    ],
)
def test_another_language_wins_unless_the_guessers_has_that_word(
    wordings, language, guess, verdict, others
):
    languages = Languages(language, language, list(dict.fromkeys([language, *others])))
    assert judge_wordings(wordings, guess, languages) is verdict


def test_among_many_long_answers_the_one_that_was_meant_is_still_found():
    others = [
        f"the {colour} house at the end of the long lane" for colour in "abcdefghijklmnopqrst"
    ]
    answers = [*others, "a very slow walrus on a very thin sheet of ice"]
    languages = Languages("en", "en", ["en", "es", "fr", "de"])
    slip = "very slow walruss on a very thin sheet of ice"
    assert judge_own_words(answers, slip, languages) is Verdict.RIGHT
    assert judge_own_words(answers, f"not {answers[-1]}", languages) is Verdict.CLOSE


def test_the_answer_backwards_is_hidden_unless_it_is_another_word():
    assert judge("shark", "a krahs maybe") is Verdict.CLOSE
    assert judge("submarine", "bus", also=["sub"]) is Verdict.WRONG
