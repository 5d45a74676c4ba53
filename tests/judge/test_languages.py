"""The judge in Spanish, French and German, and in languages that it knows nothing about."""

import pytest

from seethrough.judge import Verdict, judge

RIGHT = {
    "es": """el pingüino = pinguino; luz = las luces; camión = camiones; nadar = nadando;
        dormir = duerme; bañarse = bañar; los 3 cerditos = tres cerditos; 22 = veintidos;
        jirafa = girafa; murciélago = murcielgo; vaca = ¿es una vaca?; araña = arana""",
    "fr": """école = ECOLE; l'éléphant = un elephant; l'avion = lavion; cheval = les chevaux;
        œil = yeux; cœur = coeur; nager = nageant; se laver = laver; boire = il boit;
        Les Mille et Une Nuits = 1001 nuits; 80 = quatre-vingts; papillon = papilon;
        lapin = c'est un lapin; Louis XIV = louis quatorze""",
    "de": """Straße = strasse; Tür = tuer; Tür = tur; Muenchen = München; das Haus = Haeuser;
        Katze = die Katzen; Apfel = Äpfel; schwimmen = geschwommen; tanzen = tanzt;
        5 Freunde = fuenf freunde; 21 = einundzwanzig; Schmetterling = schmeterling""",
    "en-GB": "the colour = colors",
    "uk": "кіт = КІТ; м'яч = мяч; бібліотека = бібілотека",
    "ru": "ёлка = елка",
    "pl": "żółw = zolw",
    "tr": "İstanbul = istanbul; ışık = IŞIK",
    "el": "σκύλος = ΣΚΥΛΟΣ",
    "ar": "قِطَّة = قطة; أسد = اسد; ٣ = 3",
    "ja": "パンダ = ﾊﾟﾝﾀﾞ",
    "../nonsense": "Café! = cafe; ❤️ = ❤",
}

NOT_RIGHT = {
    "es": "casa = caso; casa = casar; perro = pero; gatos = patos; caballo = cabello",
    "fr": "poisson = poison; porte = porter; pomme de terre = pomme; mouton = bouton",
    "de": "Haus = Maus; Fisch = Fischer; Eis = Ei; Feuerwehr = Feuer; Hund = Hand",
    "uk": "кіт = кит; мій = мії; кіт = kit",
    "pl": "kot = kod; bułka = półka",
    "hi": "दिल = दाल; कम = काम",
    "ja": "パン = バン; 橋 = 箸",
    "zh": "妈 = 马; 熊猫 = 猫",
    "ko": "사과 = 사자",
    "en": "кіт = пес; 🐱 = 🐶; ??? = !!!; 🇦🇹 = 🇦🇺",
}

# Different words, of which the language's word list may have only one.
LOOK_ALIKE = {
    "es": """piraña = pirata; robo = robot; reñir = reno; Pisa = pizza; fresón = Frozen;
        carrito = kárate; mona = Moana; barrer = barro""",
    "fr": "burger = berger; baseball = basket-ball; croco = coco",
    "de": "Super Mario = Supermarkt; Glace = Glocke",
}

TYPOS = {
    "es": """vaca = vaka; huevo = uebo; caballo = cabayo; pirata = pirsta; pirata = pirtaa;
        tortuga = tortga; conejo = conejko; cocodrilo = cocodrillo; helicóptero = elicoptro""",
    "fr": """girafe = giraffe; bateau = bato; éléphant = éléfant; berger = bergrr;
        grenouille = grenouile; parapluie = parapluis; hippopotame = ipopotame""",
    "de": """Glocke = Gloke; Fahrrad = Fahrat; Vogel = Fogel; Supermarkt = Supermakt;
        Katze = Kazte; Schildkröte = Schiltkröte; Weihnachtsmann = Weinachtsman""",
}


def cases(table):
    return [
        (language, *pair.strip().split(" = "))
        for language, pairs in table.items()
        for pair in pairs.split(";")
    ]


@pytest.mark.parametrize(("language", "answer", "guess"), cases(RIGHT))
def test_each_language_forgives_its_own_forms(language, answer, guess):
    assert judge(answer, guess, language=language) is Verdict.RIGHT


@pytest.mark.parametrize(("language", "answer", "guess"), cases(NOT_RIGHT))
def test_different_words_stay_different(language, answer, guess):
    assert judge(answer, guess, language=language) is not Verdict.RIGHT


@pytest.mark.parametrize(("language", "one", "other"), cases(LOOK_ALIKE))
def test_a_word_that_the_list_lacks_is_no_typo_of_another(language, one, other):
    assert judge(one, other, language=language) is not Verdict.RIGHT
    assert judge(other, one, language=language) is not Verdict.RIGHT


@pytest.mark.parametrize(("language", "answer", "guess"), cases(TYPOS))
def test_slips_of_the_thumb_and_spelling_by_ear_still_win(language, answer, guess):
    assert judge(answer, guess, language=language) is Verdict.RIGHT


def test_an_english_word_is_no_typo_even_if_it_sounds_the_same():
    assert judge("Hund", "Hunf", language="de") is Verdict.RIGHT
    assert judge("Hund", "Hunt", language="de") is Verdict.CLOSE


def test_a_typo_too_doubtful_to_win_is_still_hidden():
    assert judge("pirata", "un gran pirama", language="es") is Verdict.CLOSE


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "uk"])
@pytest.mark.parametrize(
    ("answer", "guess"), [("кіт", "пес"), ("猫", "犬"), ("🐱", "🐶"), ("???", "!!!"), ("кіт", "?")]
)
def test_two_texts_never_match_by_both_being_stripped_to_nothing(language, answer, guess):
    assert judge(answer, guess, language=language) is not Verdict.RIGHT


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "uk"])
@pytest.mark.parametrize(
    ("answer", "guess"), [("école", "ECOLE"), ("Straße", "strasse"), ("кіт", "КІТ")]
)
def test_any_script_works_whatever_the_language(language, answer, guess):
    assert judge(answer, guess, language=language) is Verdict.RIGHT


def test_an_answer_is_found_in_a_script_without_spaces():
    assert judge("猫", "是猫吗", language="zh") is Verdict.CLOSE
