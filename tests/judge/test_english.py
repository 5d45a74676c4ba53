"""What the judge forgives and refuses in English."""

import pytest

from seethrough.judge import Verdict, judge


def each(**kinds):
    """Runs a test on every `answer = guess` pair, named for its kind."""
    cases = [
        pytest.param(*pair.strip().split(" = "), id=f"{kind}: {pair.strip()}")
        for kind, pairs in kinds.items()
        for pair in pairs.split(";")
    ]
    return pytest.mark.parametrize(("answer", "guess"), cases)


@each(
    case="Eiffel Tower = eIFFEL tOWER; yo-yo = ＹＯＹＯ",
    accents="piñata = pinata; cafe = café; Ærø = aero",
    articles="The Gruffalo = gruffalo; igloo = an igloo; The Hobbit = thehobbit",
    punctuation="Noah's Ark = noahs ark; U.F.O. = ufo; Tom and Jerry = tom&jerry",
    spacing="lawn mower = lawnmower; ladybird = lady  bird; R2-D2 = r2d2; tuba = tu\u200bba",
    plurals="""comet = comets; berries = berry; werewolf = werewolves; child = children;
        cactus = cacti; field mouse = fieldmice; quiz = quizzes; Smurf = smurfs""",
    verbs="""climbing = climb; juggle = juggling; digging = dug; crying = cries; tying = tie;
        skipping = to skip; brushing your hair = brush my hair; walking the dog = walk a dog""",
    spellings="""harbor = harbour; theatre = theater; pajama party = pyjama party; tyre = tire;
        doughnut = donuts; apologise = apologizing; self-defence = self defense""",
    numbers="""7 dwarfs = seven dwarves; Ocean's Eleven = oceans 11; Rocky IV = rocky four;
        1984 = nineteen eighty-four; Henry VIII = henry the eighth; first aid = 1st aid;
        20,000 leagues = twenty thousand leagues""",
    typos="""giraffe = girafe; umbrella = umbrlela; guitar = guitsr; elephant = elephnts;
        dog = dpg; Cinderella = cindarela; roller skates = rolerskates""",
    by_ear="school = skool; dolphin = dolfin; knight = knite; rhinoceros = rinoseros",
    abbreviations="Doctor Who = dr who; rock and roll = rock 'n' roll",
    chatter="walrus = is it a walrus?; Shrek = I think it's Shrek; To Do = to do",
    notes="Mercury (planet) = mercury; Mercury (planet) = mercury planet; Peru 🇵🇪 = peru",
)
def test_a_right_guess_is_forgiven_its_form(answer, guess):
    assert judge(answer, guess) is Verdict.RIGHT


@each(
    real_word="horse = house; Australia = Austria; desert = dessert; prince = princess",
    in_a_phrase="sea horse = sea house; sea horse = seamouse",
    another_name="Mario = Wario; Pikachu = Pichu; Luigi = Waluigi; Superman = Superwoman",
    false_form="car = caring; star = staring; new = news; sing = singe; ear = earring",
    another_number="Rocky II = Rocky III; Ice Age 2 = ice age 3; sixty = sixth",
    part="polar bear = bear; lighthouse = light; Vitamin A = vitamin; Model S = model",
    more="ball = football; Jaws = jaws 2; koala = not a koala",
    order="house boat = boat house",
    list="otter = seal, otter, beaver; koala = sloth or koalas; camel = cow kamel yak",
    note="Mercury (planet) = planet",
    unforgiven_typo="banana = bnanq",
)
def test_a_near_miss_is_close_and_never_right(answer, guess):
    assert judge(answer, guess) is Verdict.CLOSE


@each(
    unrelated="horse = zebra; saw = look; rose = daffodil; cat = music attic",
    small_words="The Lord of the Rings = the; Statue of Liberty = cup of tea",
    one_word_shared="polar bear = teddy bear",
    no_words="horse = 🐙; horse = ...; 🐴 = 🐱",
)
def test_any_other_guess_is_wrong(answer, guess):
    assert judge(answer, guess) is Verdict.WRONG


def test_an_alternative_counts_as_the_answer_does():
    also = ("Father Christmas", "Santa")
    assert judge("Santa Claus", "father chrismas", also=also) is Verdict.RIGHT
    assert judge("Santa Claus", "santa", also=also) is Verdict.RIGHT
    assert judge("Santa Claus", "christmas", also=also) is Verdict.CLOSE
