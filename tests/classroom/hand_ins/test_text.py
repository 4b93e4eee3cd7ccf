"""A hand-in survives the ways that text travels, and one that is harmed is never read."""

import csv
import gzip
import html
import io
import json
import quopri
import textwrap
from base64 import b64encode
from functools import reduce
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monojr_widget.classroom.hand_ins.document import to_json
from monojr_widget.classroom.hand_ins.gathering import Upload, gather
from monojr_widget.classroom.hand_ins.text import file_name, from_text, to_text
from tests.classroom.hand_ins.pupils import text_from

TEXT = (Path(__file__).parents[2] / "records/hand-in-format-1.txt").read_text(encoding="utf-8")
MADE = from_text(TEXT)


def packed(keys):
    return f"MONOJR-BEGIN {b64encode(gzip.compress(json.dumps(keys).encode())).decode()} MONOJR-END"


def as_csv(*texts):
    rows = [["Timestamp", "Name", "Your work"], *(["1/2/27", "Zoë, 7B", each] for each in texts)]
    csv.writer(file := io.StringIO()).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "sent",
    [
        f'Hi Miss,\nhere it is: "{TEXT.strip()}"\n\nSent from my iPad',
        f"“{TEXT}”",
        textwrap.indent(TEXT, "> > "),
        textwrap.fill(" ".join(TEXT.split()), 7),
        "".join(TEXT.split()),
        TEXT.replace("\n", "\r\n\u00a0\u200b").replace("-", "\u2013"),
        f"```\n{TEXT}```",
        Upload("mail.eml", quopri.encodestring(TEXT.replace("\n", " ").encode())),
        Upload("form.csv", as_csv(TEXT).encode("cp1252", "replace")),
        Upload("notepad.txt", TEXT.encode("utf-16")),
        Upload(
            "onlinetext.html",
            html.escape(TEXT).replace("+", "&#43;").replace("\n", "<br>").encode(),
        ),
    ],
    ids=range(11),
)
def test_it_survives_a_form_a_chat_and_an_e_mail(sent):
    hand_ins, problems = gather(sent)
    assert ([each.hand_in for each in hand_ins], problems) == ([MADE], [])


def test_several_in_one_paste_are_each_read_or_reported():
    ana, ben, cy, di = map(text_from, ["Ana", "Ben", "Cy", "Di"])
    hand_ins, problems = gather(as_csv(ana, ben[:-100], cy, di[200:], ana[:-100]))
    assert [each.hand_in.name for each in hand_ins] == ["Ana", "Cy"]
    assert [(source[-1], message.partition(":")[0]) for source, message in problems] == [
        ("2", "The hand-in from Ben is damaged"),
        ("4", "This hand-in is damaged"),
        ("5", "The hand-in from Ana is damaged"),
    ]


@given(st.integers(0, len(TEXT)), st.integers(0, 70), st.text("AZaz09+/ \n", max_size=3))
@settings(max_examples=300, deadline=None, derandomize=True)
def test_one_that_is_cut_or_altered_is_reported_or_is_just_as_it_was(at, cut, put):
    hand_ins, problems = gather(TEXT[:at] + put + TEXT[at + cut :])
    assert [each.hand_in for each in hand_ins] in ([], [MADE])
    assert hand_ins or "damaged" in problems[0].message


def places(value, path=()):
    parts = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else []
    )
    return [path, *(found for key, part in parts for found in places(part, (*path, key)))]


ODD = [
    None,
    True,
    -1,
    10**30,
    0.5,
    float("nan"),
    float("inf"),
    "",
    "\ud800\0",
    [],
    [[]],
    {},
    {"a": 1},
]


def test_no_field_with_an_odd_value_gets_past_unchecked():
    """Whatever is still read must be as sound as what the product writes."""
    written, read = to_json(MADE), 0
    for *path, last in places(json.loads(written))[1:]:
        for odd in ODD:
            keys = json.loads(written)
            reduce(lambda part, key: part[key], path, keys)[last] = odd
            hand_ins, problems = gather(packed(keys))
            assert len(hand_ins) + len(problems) == 1
            for _, made in hand_ins:
                assert from_text(to_text(made)) == made, (path, last, odd)
                read += 1
    assert read  # such as an empty answer


def test_a_damaged_game_costs_only_that_game():
    (game,) = from_text(to_text(MADE._replace(games=(MADE.games[0]._replace(record="{"),)))).games
    with pytest.raises(ValueError, match="That game is damaged"):
        game.open()


def test_a_newer_one_says_so():
    (problem,) = gather(packed({"format": "monojr-hand-in", "version": 2})).problems
    assert "newer release" in problem.message


@pytest.mark.parametrize(
    ("name", "starts"),
    [
        ("../x", "x - "),
        ("CON.txt", "CON txt - "),
        ("C:\\a|b?", "C a b - "),
        ("...", "Pupil - "),
        ("\u202eexe.Ana", "exe Ana - "),
        ("🐸 王小明", "🐸 王小明 - "),
        ("王" * 200, "王" * 33 + " - "),
        ("MONOJR-END", "MONOJR-END - "),
    ],
)
def test_any_name_makes_a_safe_file_name_and_is_itself_unchanged(name, starts):
    made = MADE._replace(name=name, lesson=MADE.lesson._replace(title="骰/" * 100))
    called = file_name(made)
    assert called.startswith(starts)
    assert len(called.encode()) < 240
    assert PureWindowsPath(called).name == called
    assert gather(to_text(made)) == ([("Pasted text", made)], [])
