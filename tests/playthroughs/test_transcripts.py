"""Whole games in words. After a change of wording, run this file and read the difference."""

from pathlib import Path

import pytest

import monojr_widget as mj

BOTS = [mj.Bot("Ana"), mj.Bot("Ben", "random"), mj.Bot("Cleo")]
GAMES = {
    "park": lambda: mj.Game(
        "park", [mj.Bot("Ana"), mj.Bot("Ben", "builder"), mj.Bot("Cleo")], seed=9
    ),
    "junior": lambda: mj.Game("junior", BOTS, seed=4),
    "junior-1990-longer": lambda: mj.Game(
        mj.edition("junior-1990", ending="last-standing", collect="claim", start_cash=12),
        BOTS,
        seed=2,
    ),
}


def transcript(game):
    game.advance()
    last, lines, turn = game.node, [], None
    for node in range(1, last + 1):
        game.goto(node)
        frame = game.widget._frame
        (told,) = (each for each in frame["moves"] if each["depth"] == frame["depth"])
        heading, turn = told["heading"] if told["heading"] != turn else "", told["heading"]
        lines.append(f"{heading:12}{told['text']}  {list(game.position.cash)}")
    return "\n".join([*lines, "", repr(game), ""])


def path(name):
    return Path(__file__).with_name(f"{name}.txt")


@pytest.mark.parametrize("name", GAMES)
def test_the_game_reads_as_its_transcript_does(name):
    assert transcript(GAMES[name]()) == path(name).read_text(encoding="utf-8")


if __name__ == "__main__":
    for name, make in GAMES.items():
        path(name).write_text(transcript(make()), encoding="utf-8")
