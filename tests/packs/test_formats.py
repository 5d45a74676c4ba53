"""Lists that were kept for something else, such as flash cards, read as their owners meant."""

import io
import json

import docx
import pytest

from seethrough.packs.reader import read
from seethrough.pictures.enigmas import Enigma
from tests.support.workbooks import xlsx

PAIRS = [("el oso", "bear"), ("la mesa", "table, desk"), ("correr", "to run"), ("azul", "blue")]
CARDS = tuple(Enigma(word, "", meaning=meaning) for word, meaning in PAIRS)
GROUPS = {"At sea": ["mast", "life belt", "crab"], "Kitchen": ["pan", "oven", "egg cup"]}
GROUPED = tuple(Enigma(word, clue) for clue, words in GROUPS.items() for word in words)
WORDS = ["otter", "no", "paper clip", "007"]


def reading(file, **answers):
    return read(file.encode() if isinstance(file, str) else file, "", answers)


def answers(file, **chosen):
    return [enigma.answer for enigma in reading(file, **chosen).enigmas]


def asked(file):
    return {question.code: question.chosen for question in reading(file).questions}


def cards(form, between="\n"):
    return between.join(form.format(*pair, n=n) for n, pair in enumerate(PAIRS, start=1))


def groups(heading, item, between="\n"):
    return "\n".join(
        heading.format(name) + between.join(map(item.format, words)) + "\n"
        for name, words in GROUPS.items()
    )


def words(form):
    return "".join(form.format(word, n=n) for n, word in enumerate(WORDS, start=1))


def word_file(*parts):
    """Each part is a paragraph with its style, or the rows of a table."""
    document, file = docx.Document(), io.BytesIO()
    for part in parts:
        if isinstance(part, tuple):
            document.add_paragraph(*part)
            continue
        table = document.add_table(0, len(part[0]))
        for row in part:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    document.save(file)
    return file.getvalue()


MARKS = [" - ", " – ", "—", "- ", ": ", ":", "=", " = ", " -> ", " → ", "::", "###", "\t", "   "]
VOCABULARY = {
    **{f"parted by {mark!r}": cards(f"{{}}{mark}{{}}") for mark in MARKS},
    "mixed dashes": cards("{} - {}").replace(" - ", " – ", 2),
    "careless spaces": cards("{} - {}").replace(" - ", " -", 1).replace(" - ", ": ", 1),
    "tabs to line up": cards("{}\t{}").replace("\t", "\t\t", 2),
    "bare commas, as from Quizlet": cards("{},{}"),
    "a wrapped definition": cards("{} - {}").replace(", ", ",\n    "),
    "a title with the same mark": "Lesson 7 - At home\n" + cards("{} - {}"),
    "someone's notes": "Word;Meaning;Parents' remarks\n" + cards("{};{};p. {n}"),
    "a header that is mostly known": "No;Spanish;English;Page\n" + cards("{n};{};{};p. {n}"),
    "Anki with examples": "#html:true\n" + cards("{}<br><i>Ejemplo {n}.</i>\t{}"),
    "Markdown by its front matter": "---\ntags: [mine]\n---\n# Mine\n" + cards("{} :: {}"),
    "JSON in two languages": json.dumps([{"word": {"es": a, "en": b}} for a, b in PAIRS]),
    "mixed marks": cards("{} - {}").replace(" - ", " = ", 1).replace(" - ", ": ", 1),
    "a wide table": "FR|DE|IPA|FR phrase|x\n-|-|-|-|-\n" + cards("{}|{}|a{n}|b{n}|c{n}"),
    "numbered, under a title": "Monday\n" + cards("{n}. {} - {}"),
    "numbered with dashes": cards("{n} - {} - {}"),
    "a header with dashes": "Spanish - English\n" + cards("{} - {}"),
    "one line": cards("{}={}", ";"),
    "one line with tabs": cards("{}\t{}", ";") + ";",
    "one line with long marks": cards("{} - {}", "//"),
    "two lines a card": cards("{}\n{}", "\n\n"),
    "languages as headings": "Español;Inglés\n" + cards("{};{}"),
    "unknown headings": "Basque;Welsh\n" + cards("{};{}"),
    "longer headings": "#\tEnglish meaning\tNotes\tSpanish word\n" + cards("{n}\t{1}\tp. {n}\t{0}"),
    "ids first": "\n".join(f"{n * 7};{a};{b}" for n, (a, b) in enumerate(PAIRS, start=3)),
    "side by side": xlsx(A=[["Term", "Definition"] * 2, PAIRS[0] + PAIRS[2], PAIRS[1] + PAIRS[3]]),
    "side by side, no header": xlsx(A=[[*PAIRS[0], "", *PAIRS[2]], [*PAIRS[1], "", *PAIRS[3]]]),
    "Anki": "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n"
    + cards('"#a{n}";Basic;"<i class=""x"">{}</i>&nbsp;[sound:{n}.mp3]";<div>{}</div>;t{n}'),
    "Anki with named columns": "#separator:Pipe\n#columns:Back|Front\n" + cards("{1}|{0}"),
    "old Anki": cards('{}<img src="{n}.png">\t<b>{}</b><br>'),
    "Markdown list": "# Week 2\n\nLearn these, please.\n\n" + cards("* **{}** — _{}_"),
    "Markdown table": "---\nby: me\n---\nEuskara | Cymraeg\n--|--\n" + cards("[{}](a.md) | `{}`"),
    "Markdown glossary": "# Glossary\n" + cards("## {}\n{}\n"),
    "Word table": word_file(("Week 2", "Title"), ("Name: ____",), [("Word", "Meaning"), *PAIRS]),
    "Word list": word_file(*((f"{a} – {b}", "List Bullet") for a, b in PAIRS)),
    "JSON pairs": json.dumps(dict(PAIRS)),
    "JSON records": json.dumps([{"id": len(a), "es": a, "en": b} for a, b in PAIRS]),
    "JSON cards": json.dumps({"deck": {"cards": [{"back": b, "front": a} for a, b in PAIRS]}}),
    "JSON by answer": json.dumps({a: {"level": 1, "translation": b} for a, b in PAIRS}),
    "YAML records": cards("- word: {}\n  meaning: {}"),
    "YAML from a chat": "```yaml\n" + cards("- word:\xa0{}\n  meaning: {}") + "\n```\n",
    "Anki from a spreadsheet": "#separator:tab;;\n#guid column:1;;\n" + cards("g{n};{};{}"),
    "YAML pairs": "words:\n" + cards("  {}: {}"),
}


@pytest.mark.parametrize("form", VOCABULARY)
def test_a_translation_is_a_meaning_and_no_clue(form):
    assert reading(VOCABULARY[form]).enigmas == CARDS


@pytest.mark.parametrize("file", [cards("{} - {}"), "Word;Definition\n" + cards("{};{}")])
def test_the_host_may_make_the_meanings_clues(file):
    assert asked(file)["clue_column"] == "none"
    assert reading(file, clue_column="2").enigmas == tuple(Enigma(*pair) for pair in PAIRS)


def test_a_column_headed_as_a_clue_is_one_however_much_it_varies():
    assert reading("Word;Hint\n" + cards("{};{}")).enigmas == tuple(Enigma(*p) for p in PAIRS)


def test_a_table_may_have_both_meanings_and_categories():
    file = "Bär,bear,Woods\nEule,owl,Woods\nHai,shark,Reef\nKrake,octopus,Reef"
    assert reading(file).enigmas[2] == Enigma("Hai", "Reef", meaning="shark")


def test_a_change_of_script_parts_a_word_from_its_meaning():
    enigmas = reading("белый медведь polar bear\nお茶 green tea\nhot dog [hɒt] n.热狗").enigmas
    assert [(e.answer, e.meaning) for e in enigmas] == [
        ("белый медведь", "polar bear"),
        ("お茶", "green tea"),
        ("hot dog", "[hɒt] n.热狗"),
    ]


CATEGORIES = {
    "a line each": groups("{}: ", "{}", ", "),
    "a line each, bare commas": groups("{}:", "{}", ","),
    "a line under each": groups("{}:\n", "{}", ", "),
    "brackets": groups("[{}]\n", "{}"),
    "over bullets": groups("{}\n", "• {}"),
    "after a slash": "\n".join(f"{each.answer}/{each.clue}" for each in GROUPED),
    "Markdown headings": "# Party\n" + groups("## {}\n", "1. {}"),
    "Markdown headings over commas": groups("### {}\n\n", "{}", ", "),
    "Markdown in bold": groups("**{}**\n", "- [ ] {}"),
    "Markdown with colons": groups("{}:\n", "- **{}**").replace("\n\n", "\n"),
    "Markdown nested": groups("- {}\n", "  - {}"),
    "Anki decks": "#separator:tab\n#deck column:1\n"
    + "\n".join(f"Mine::{each.clue}\t{each.answer}" for each in GROUPED),
    "Word headings": word_file(
        *(
            part
            for name, listed in GROUPS.items()
            for part in [(name, "Heading 2"), *((word,) for word in listed)]
        )
    ),
    "JSON": json.dumps({"data": {"packs": [{"name": k, "items": v} for k, v in GROUPS.items()]}}),
    "a script": f"import x from 'x';\nexport const all: Words = {GROUPS!r} as const;\nuse(all);",
    "YAML": "name: Party\ncategories:\n" + groups("  {}:\n", "    - {} # seen"),
    "YAML in brackets": "\n".join(f"{k}: [{', '.join(v)}]" for k, v in GROUPS.items()),
}


@pytest.mark.parametrize("form", CATEGORIES)
def test_the_name_of_a_group_is_its_clue(form):
    assert reading(CATEGORIES[form]).enigmas == GROUPED


LISTS = {
    "a title": "Week 9 spellings\n" + words("{}\n"),
    "a category on top": "Things\n" + words("{}\n"),
    "a longer heading": "Sight Word\n" + words("{}\n"),
    "a counted column": "No.\tVocabulary word\n" + words("{n}\t{}\n"),
    "Markdown": "Mine\n====\n" + words("+ *{}*\n"),
    "Word": word_file(("Mine", "Heading 1"), *((word, "List Number") for word in WORDS)),
    "a worksheet": "Name: ______\n" + words("{}\n") + "Bring this sheet back to school on Monday.",
    "an underlined title": "Mine\n----\n" + words("{}\n"),
    "the inside of an array": words("'{}',\n"),
    "template strings": f"const all = [{words('`{}`, ')}];",
    "keys with flags": json.dumps(dict.fromkeys(WORDS, True)),
    "keys with forbidden words": json.dumps({word: {"taboo": ["a", "b"]} for word in WORDS}),
    "JavaScript": f"module.exports = {WORDS!r};",
    "commas in JSON": json.dumps({"rounds": 3, "customWords": ", ".join(WORDS)}),
    "Python": f"# mine\nWORDS = {WORDS!r}\n",
    "YAML": "---\n" + words("- {}\n"),
    "YAML with settings": "language: en\nwords:\n" + words("- {}\n"),
    "cards with forbidden words": json.dumps([{"name": w, "taboo": ["a", "b"]} for w in WORDS]),
}


@pytest.mark.parametrize("form", LISTS)
def test_a_plain_list_gains_nothing_from_its_wrapping(form):
    assert reading(LISTS[form]).enigmas == tuple(Enigma(word, "") for word in WORDS)


def test_a_heading_over_everything_names_the_pack():
    assert reading(LISTS["Word"]).name == "Mine"


@pytest.mark.parametrize(
    "listed",
    [
        ["yo-yo", "T-shirt", "x-ray"],
        ["sofa/couch", "AC/DC", "cab/taxi"],
        ["salt & pepper", "Tom & Jerry", "cat"],
        ["Alien", "Mission: Impossible", "Rocky IV: The Cut", "Up", "Jaws"],
        ["English", "French", "German"],
        ["Cheer up", "Every cloud has a silver lining.", "Out of the blue", "Spill the beans"],
        ["10:30", "11:45", "12:00"],
        ["<br>", "</div>", "a*b*c"],
    ],
    ids=lambda listed: listed[0],
)
@pytest.mark.parametrize("between", ["\n", ", "])
def test_a_mark_inside_answers_does_not_cut_them(listed, between):
    assert answers(between.join(listed)) == listed


@pytest.mark.parametrize(
    ("file", "answer", "meant"),
    [
        ("oso/bear\nmesa/table", {"layout": "columns"}, ["oso", "mesa"]),
        ("big: huge, vast, large\nwee: tiny, small, mini", {"layout": "columns"}, ["big", "wee"]),
        ("Sky: sun, moon\nSea: eel, ray", {"layout": "groups"}, ["sun", "moon", "eel", "ray"]),
        ("oso (bear)\nmesa (table)", {"layout": "columns"}, ["oso", "mesa"]),
        ("oso\ta big\nanimal\nmesa\ttable\nsol\tsun", {"wrapped": "join"}, ["oso", "mesa", "sol"]),
        ("Seaside\ncrab\nsand\nwave", {"title": "skip"}, ["crab", "sand", "wave"]),
        ("Bucket List\nJaws\nUp", {"title": "keep"}, ["Bucket List", "Jaws", "Up"]),
        ('{"bee": ["buzz"], "cow": ["moo"]}', {"answer_side": "keys"}, ["bee", "cow"]),
    ],
)
def test_a_doubt_is_asked_about_and_the_other_reading_is_on_offer(file, answer, meant):
    assert answer.keys() <= asked(file).keys()
    assert answers(file) != meant
    assert answers(file, **answer) == meant


@pytest.mark.parametrize(
    ("file", "meant"),
    [
        ("die Tür, -en\nder Tag, -e", ["die Tür, -en", "der Tag, -e"]),
        ("a, b, c - x\nd, e, f - y\ng, h, i - z", ["a, b, c", "d, e, f", "g, h, i"]),
        ("Attic: trunk, cobweb, lamp", ["trunk", "cobweb", "lamp"]),
        ("1. ant   3. elk\n2. bee   4. yak", ["ant", "elk", "bee", "yak"]),
        ("1;ant;4;elk\n2;bee;5;yak\n3;cod;6;eel", ["ant", "bee", "cod", "elk", "yak", "eel"]),
        ("Unit 1;Unit 2\nant;elk\nbee;yak", ["ant", "elk", "bee", "yak"]),
        ("X光 X-ray\n医生 doctor\n药 pill", ["X光", "医生", "药"]),
        ("単語,意味\n駅,station", ["駅"]),
        (
            '{"word": "Wort", "ant": "Ameise", "bee": "Biene", "elk": "Elch"}',
            ["word", "ant", "bee", "elk"],
        ),
    ],
)
def test_the_answers_are_told_from_what_stands_beside_them(file, meant):
    assert answers(file) == meant


def test_many_keys_with_a_few_hints_each_are_the_answers():
    assert answers(json.dumps({f"w{n}": ["a", "b"] for n in range(9)}))[:2] == ["w0", "w1"]


def test_comments_may_be_headings():
    file = groups("# {}\n", "{}")
    assert {enigma.clue for enigma in reading(file).enigmas} == {""}
    assert reading(file, sections="clues").enigmas == GROUPED


def test_bold_type_marks_a_heading_and_a_header_in_word():
    document, file = docx.Document(), io.BytesIO()
    for name, (word, meaning) in zip(GROUPS, PAIRS, strict=False):
        document.add_paragraph().add_run(name).bold = True
        top, below = document.add_table(2, 2).rows
        for cell, heading in zip(top.cells, ("Euskara", "Cymraeg"), strict=True):
            cell.paragraphs[0].add_run(heading).bold = True
        below.cells[0].text, below.cells[1].text = word, meaning
    document.save(file)
    assert reading(file.getvalue()).enigmas == (
        Enigma("el oso", "At sea", meaning="bear"),
        Enigma("la mesa", "Kitchen", meaning="table, desk"),
    )
