"""What pupils wrote, as the teacher reads it."""

import json

import pytest

from tests.classes import Screen, game, hand_in, read, response


@pytest.mark.parametrize(
    ("name", "asked", "typed", "shown"),
    [
        ("Chloé", "Why?", "me and chloe, à deux", "me and …, à deux"),
        ("Chloe", "Why?", "CHLOE\u0301 and Chloé's", "… and …'s"),
        ("Ben Ng", "Why?", "ben bent it", "… bent it"),
        ("Ana", "Analyse it.", "Ana did", "… did"),
        ("Ana", "Will Ana win?", "ana will", "ana will"),
        ("Will", "Which will win?", "7 will, says Will", "7 will, says …"),
        ("王小明", "Why?", "我和王小明", "我和…"),
        ("민준", "Why?", "민준이 말", "…이 말"),
    ],
)
def test_a_hidden_name_is_blanked_however_it_is_written(name, asked, typed, shown):
    screen = Screen(read(hand_in(name, written=(response(asked, typed),))))
    screen.act("hide", True)
    assert screen.open()["answers"][-1]["tries"][0]["typed"] == shown


def test_a_games_notes_are_listed_in_order_with_no_stepping():
    played = game("First", "Second", note="Lucky, says Zoë.")
    record = json.loads(played.record)
    record["nodes"][1] |= {"mark": "?", "note": "A poor choice."}
    record["nodes"][3] |= {"question": "What next?", "guess": "A six"}
    record["nodes"][4] |= {"mark": "lucky"}
    record["nodes"][5] |= {"question": "Not answered?"}
    screen = Screen(read(hand_in("Zoë", games=(played._replace(record=json.dumps(record)),))))
    screen.act("hide", True)
    assert screen.open()["games"][0]["notes"] == [
        ["Turn 1", "?\nA poor choice."],
        ["Turn 1", "Lucky, says …."],
        ["Turn 1", "What next? Guess: A six"],
        ["Turn 2", "lucky"],
    ]
