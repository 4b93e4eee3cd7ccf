"""Any run of rolls, notes, fixes and what-ifs, against a plain list of moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.positions import at_table, play, reopened, saved
from tests.widget.browserless import send

FACES = (2, 6)  # so few that lines often repeat
KINDS = ("roll", "note", "fix", "fix", "remove", "what if", "undone fix")
STEPS = st.lists(
    st.tuples(st.sampled_from(KINDS), st.integers(0, 6), st.sampled_from(FACES)),
    min_size=6,
    max_size=20,
)


def new_game():
    """Each turn is one roll, since a pawn on an even square never rolls again."""
    return at_table(cards=False, cash=[500, 500])


def main_line(game, first=0):
    tree = game._live.match.tree
    return tree.main_line(tree.nodes[first])


def listed(game):
    """[face, note] for each move of the main line."""
    return [[node.move.value, node.annotation.note] for node in main_line(game)[1:]]


def change(game, on_board, place, action, *moves):
    """The board changes the move just played, and a cell the next one."""
    game.goto(main_line(game)[place + on_board].id)
    if not on_board:
        (game.what_if if action == "whatIf" else game.correct)(*moves)
    else:
        message = (action, *moves) if moves else ("fix", "remove")
        assert send(game, *message)["error"] is None


@pytest.mark.parametrize("on_board", [False, True], ids=["in a cell", "on the board"])
@settings(max_examples=60)
@given(steps=STEPS)
def test_the_main_line_is_the_list(on_board, steps):
    game, moves = new_game(), []
    for number, (kind, place, face) in enumerate([("roll", 0, 2)] * 3 + steps):
        if kind == "roll" or not moves:
            game.goto(main_line(game)[-1].id)
            play(game, face)
            moves.append([face, ""])
            continue
        place %= len(moves)
        (other,) = set(FACES) - {moves[place][0]}
        if kind == "note":
            game.goto(main_line(game)[place + 1].id)
            game.note(note := f"<{number}>")
            moves[place][1] = note
        elif kind == "remove":
            change(game, on_board, place, "fix")
            del moves[place]
        elif kind == "what if":
            change(game, on_board, place, "whatIf", f"roll {other}")
            faces = [node.move.value for node in main_line(game, game.node)]
            assert faces[: len(moves) - place] == [other, *(face for face, _ in moves[place + 1 :])]
        elif kind == "undone fix":
            before = listed(game)
            change(game, on_board, place, "correct", f"roll {other}")
            game.undo()
            assert listed(game) == before
        else:
            change(game, on_board, place, "correct", f"roll {other}")
            moves[place][0] = other
        assert [face for face, _ in listed(game)] == [face for face, _ in moves]
        assert all(note in found for (_, note), (_, found) in zip(moves, listed(game), strict=True))
    copy = reopened(saved(game))
    copy.goto(main_line(copy)[-1].id)
    assert copy.position.cash == play(new_game(), *(face for face, _ in moves)).cash


@settings(max_examples=40)
@given(STEPS)
def test_a_note_that_was_rewritten_or_removed_does_not_come_back_with_a_fix(steps):
    game, notes = new_game(), ["", "", ""]
    play(game, 2, 2, 2)
    for number, (kind, place, _) in enumerate(steps):
        place %= len(notes)
        if kind in ("note", "roll", "remove"):
            notes[place] = "" if kind == "remove" else str(number)
            game.goto(main_line(game)[place + 1].id)
            game.note(notes[place])
        else:
            (other,) = set(FACES) - {listed(game)[place][0]}
            change(game, False, place, "correct", f"roll {other}")
        assert [note for _, note in listed(game)] == notes
