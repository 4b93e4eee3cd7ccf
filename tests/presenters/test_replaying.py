import re
from base64 import b64encode

import pytest

import monojr_widget as mj
from monojr_widget.view.text.markdown import pieces, to_html
from tests.positions import at_table, play, saved
from tests.trading import start
from tests.widget.browserless import ask, figure, send


@pytest.fixture
def game():
    """Turn 2 is two rolls, and turn 4 pays a double rent of $6."""
    game = at_table(cards=False, squares=[0, 8], owners={18: 0, 19: 0})
    play(game, 2, 5, 3, 4, 2)
    return game


def jump(game, to, limit):
    return send(game, "jump", {"to": to, "limit": limit})["notice"] or game.node


def test_a_jump_goes_to_the_end_of_a_turn_a_note_or_a_big_payment(game):
    game.goto(4)
    game.mark("?")
    game.goto(1)
    assert [jump(game, "turn", 5), jump(game, "turn", 0), jump(game, "note", 5)] == [3, 1, 4]
    assert jump(game, "note", 5) == "There is no later note."
    assert jump(game, "payment", 5) == 5


def test_a_jump_stops_at_its_limit(game):
    game.goto(0)
    assert jump(game, "payment", 2) == 2


def test_the_list_offers_the_other_lines_at_the_move_where_they_part(game):
    game.goto(1)
    game.what_if("roll 3")
    _, aside, *_ = game.widget._frame["moves"]
    assert (aside["variation"], aside["others"][0]["name"]) == (
        "What if Player 2 rolls 3?",
        "As played",
    )
    assert aside["others"][0]["node"] == 2


def test_the_way_back_from_a_variation_within_a_variation_is_to_the_main_line(game):
    game.goto(1)
    game.what_if("roll 3")
    game.what_if("roll 6")
    assert game.widget._frame["variation"]["played"] == 2


def test_undo_and_redo_say_what_they_changed(game):
    game.goto(1)
    game.note("Far above")
    game.goto(5)
    assert send(game, "undo")["notice"] == "Undone: the note in turn 1. Redo brings it back."
    send(game, "play", "roll 1")
    assert send(game, "redo")["notice"] == "Redone: the note in turn 1."
    assert game.notes == {1: "Far above"}


def test_a_simulated_game_refuses_a_note_that_it_would_drop():
    game = mj.Game(seed=1)
    send(game, "sample", 0)
    error = send(game, "annotate", {"node": 0, "changes": {"note": "Lost"}})["error"]
    assert error.startswith("A simulated game is not kept")


def test_a_what_if_from_the_board_replaces_the_last_move_and_can_be_compared(game):
    game.goto(1)
    assert ask(game, "instead") == {"faces": True, "bid": None, "moves": []}
    send(game, "whatIf", "roll 6")
    rows = figure(ask(game, "compare"), "Who ends with what")["table"]["rows"]
    assert rows == [["Player 1", 34, 35], ["Player 2", 25, 25]]


def test_other_decisions_are_offered_in_words():
    game = start()
    game.roll(1, 2)
    game.play("buy")
    (other,) = ask(game, "instead")["moves"]
    assert other["label"] == "Player 1 sends Baltic Avenue to auction"


def test_a_note_typed_before_a_move_still_reaches_its_node_but_not_another_game(game):
    typed_at = game.widget._frame["revision"]
    game.back()
    note = {"node": 5, "changes": {"note": "Ouch"}}
    send(game, "annotate", note, revision=typed_at)
    assert game.notes == {5: "Ouch"}
    send(game, "again")
    send(game, "annotate", note | {"node": 0}, revision=typed_at)
    assert game.notes == {}


def test_a_promoted_what_if_keeps_its_name_and_the_real_line_is_still_as_played(game):
    game.goto(0)
    game.what_if("roll 6")
    game.promote()
    game.goto(1)
    (played, other) = (name for name, _ in ask(game, "compare")["blocks"][0]["facts"])
    assert (played, other) == ("What if Player 1 rolls 6?", "As played")
    row = game.widget._frame["moves"][0]
    assert (row["variation"], row["others"][0]["name"]) == (other, played)
    assert re.findall(r"\[(.*)\]", game.transcript())[:2] == [played, other]


def test_a_what_if_inside_a_what_if_is_not_compared_with_a_game_as_played(game):
    game.goto(0)
    game.what_if("roll 6")
    assert repr(game.what_if("roll 6")).startswith("What if Player 1 rolls 6? Still going")


def test_a_record_opens_on_the_board_even_as_notepad_saves_it(game):
    other, record = mj.Game(), saved(game)
    notepad = record.decode().replace("\n", "\r\n").encode("utf-16")
    assert send(other, "open", b64encode(notepad).decode())["error"] is None
    assert saved(other) == record


@pytest.mark.parametrize(
    "damage", [lambda raw: raw[:-40], lambda raw: raw.replace(b"roll 4", b"roll 9")]
)
def test_a_damaged_record_is_named_and_the_open_game_is_untouched(game, damage):
    before = saved(game)
    error = send(game, "open", b64encode(damage(before)).decode())["error"]
    assert "cut short (line" in error or "node 4: A die shows" in error
    assert saved(game) == before


def test_the_position_editor_starts_from_the_table_and_its_code_makes_the_same_position():
    game = start(owners={37: 1, 39: 1}, buildings={39: 1}, jailed={1: 1})
    answer = ask(game, "position")
    copy = eval(f"mj.Game('classic', 2, {answer['code']})")
    assert (answer["refusal"], copy.position) == (None, game.position)


def test_an_illegal_draft_is_shown_with_its_reason_and_cannot_be_played():
    game = start()
    draft = ask(game, "position")["draft"]
    draft["start"] |= {"owners": {"39": 0}, "buildings": {"39": 2}}
    answer = ask(game, "position", draft)
    assert answer["scene"]["buildings"][39] == 2
    assert "needs the whole group" in answer["refusal"]
    assert "needs the whole group" in send(game, "start", draft)["error"]


@pytest.mark.parametrize(
    ("note", "html"),
    [
        ("*a* **b** `c`\nd", "<p><em>a</em> <strong>b</strong> <code>c</code><br>d</p>"),
        ("- a\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("1. Roll\n2. Pay", "<ol><li>Roll</li><li>Pay</li></ol>"),
        (
            "**2*3** is (*six*), _so_.",
            "<p><strong>2*3</strong> is (<em>six</em>), <em>so</em>.</p>",
        ),
        ("*well*... 这是*重要*的", "<p><em>well</em>... 这是<em>重要</em>的</p>"),
        ("2 * 3 * $4", "<p>2 * 3 * $4</p>"),
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("![a](b) [c](javascript:d)", "<p>![a](b) [c](javascript:d)</p>"),
    ],
)
def test_a_note_has_emphasis_code_and_lists_and_all_else_is_text(note, html):
    assert to_html(pieces(note)) == html


@pytest.mark.parametrize(
    "note",
    [
        *("1/6*1/20*1/19", "2*3*4", "2**3 and 3**2", "(1/6)*(5/6)*(1/6)", "p*q*r", "$2*$3*$4"),
        *("5!*3!*2", "50%*20%*10%", "2*-3*-4", "½*½*½", "π*r*r", "0.5*.2*.1", "1*2*...*9*10"),
        *("a_1 + a_2", "P(A)_{1} + P(B)_{2}", "36. That is all the pairs", "6.", "1) or 2)"),
        *("1. Roll\n1. Pay", "5\n- 2\n+ 1", "- 1/6", "1\n- P(A)", "- p^2", "* 5/6", "-", "- $2"),
    ],
)
def test_arithmetic_in_a_note_is_shown_as_it_was_typed(note):
    assert to_html(pieces(note)) == "<p>{}</p>".format(note.replace("\n", "<br>"))


@pytest.mark.parametrize(
    "note", ["*" * 9_000 + "a" + "*" * 9_000, "- " * 9_000 + "a"], ids=["stars", "lists"]
)
def test_a_note_of_absurd_depth_still_shows(game, note):
    game.note(note)
    assert game.widget._frame["annotation"]["pieces"]
    assert "<blockquote>" in game.transcript()._repr_html_()


def test_the_note_at_the_start_stays_in_the_list():
    game = mj.Game("junior", 2, dice="table", first=0)
    game.note("Our plan")
    game.roll(2)
    assert "Our plan" in str(game.widget._frame["moves"][0]["startNote"])


def test_undoing_a_fix_says_where_later_moves_are():
    game = mj.Game(mj.edition("junior", cards=False), 2, dice="table", first=0)
    game.roll(2)
    send(game, "correct", "roll 3")
    game.roll(6)
    assert "stay in this variation" in send(game, "undo")["notice"]
