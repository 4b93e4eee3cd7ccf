import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import monojr_widget as mj
from tests.positions import at_table, play, reopened, saved


@pytest.fixture
def game():
    """The main line is nodes 1, 2 and 3. A variation on the second move is 4 and 5."""
    game = at_table(cards=False)
    play(game, 2, 3, 4)
    game.goto(1)
    play(game, 6, 1)
    return game


def tree(game):
    """The record, less the lines that say where the cursor is."""
    return [line for line in saved(game).splitlines() if not line.startswith((b'"cur', b'"line'))]


def test_a_node_takes_a_note_a_mark_a_question_highlights_and_arrows(game):
    game.note("Why *here*?")
    game.mark("lucky")
    game.question("Where next?")
    game.highlight(3, 4, arrows=[(0, 7)])
    written = ("Why *here*?", "lucky", "Where next?", "", (3, 4), ((0, 7),))
    assert game.annotations == reopened(saved(game)).annotations == {5: written}


def test_empty_text_and_no_squares_remove_them(game):
    game.mark("!")
    game.highlight(3)
    game.mark("")
    game.highlight()
    assert game.annotations == {}


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda game: game.mark("great"), "lucky, unlucky"),
        (lambda game: game.note("x" * 20_001), "at most 20,000"),
        (lambda game: game.question("x" * 501), "at most 500"),
        (lambda game: game.name_variation("x" * 61), "1 to 60"),
        (lambda game: game.highlight(32), "from 0 to 31"),
        (lambda game: game.highlight(1, arrows=[(1, 1)]), "joins two squares"),
        (lambda game: game.highlight(arrows=(1, 2)), "joins two squares"),
        (lambda game: game.highlight(arrows=[(0, 1)] * 121), "at most 120"),
        (lambda game: game.undo(), "no edit to undo"),
        (lambda game: game.redo(), "no edit to redo"),
    ],
)
def test_a_bad_edit_says_why_and_changes_nothing(game, edit, message):
    before = saved(game)
    with pytest.raises(ValueError, match=message):
        edit(game)
    assert saved(game) == before


def test_a_variation_is_named_at_its_first_move(game):
    game.name_variation("The six")
    assert game.annotations[4].name == "The six"


def test_a_promoted_variation_is_the_main_line_even_after_saving(game):
    game.promote()
    for each in (game, reopened(saved(game))):
        each.goto(1)
        assert list(each.variations.items()) == [(4, "roll 6"), (2, "roll 3")]


def test_the_main_line_cannot_be_promoted_nor_the_start_deleted(game):
    game.goto(3)
    with pytest.raises(ValueError, match="This is the main line"):
        game.promote()
    game.goto(0)
    with pytest.raises(ValueError, match="start cannot be deleted"):
        game.delete()


def test_deleting_takes_all_that_follows_and_goes_back_one_move(game):
    game.goto(4)
    game.delete()
    assert (game.node, game.variations) == (1, {2: "roll 3"})
    with pytest.raises(ValueError, match="no node 5"):
        game.goto(5)


def test_undoing_a_deletion_merges_the_moves_that_were_played_again(game):
    game.note("Keep me")
    game.goto(4)
    game.delete()
    play(game, 6, 1, 2)
    game.undo()
    game.goto(5)
    assert (game.notes, list(game.variations.values())) == ({5: "Keep me"}, ["roll 2"])
    assert saved(reopened(saved(game))) == saved(game)


def test_an_undone_note_can_be_redone_after_more_moves_and_edits(game):
    game.note("Hello")
    game.undo()
    game.mark("!")
    play(game, 1)
    game.note("Later")
    game.redo()
    assert (game.notes, game.annotations[5].mark) == ({5: "Hello", 6: "Later"}, "!")


def test_an_undone_what_if_comes_back_with_its_note_though_its_moves_were_played_since(game):
    game.goto(0)
    game.what_if("roll 3")
    game.note("Undone")
    game.undo()
    game.undo()
    play(game, 3)
    game.note("Typed since")
    game.redo()
    assert list(game.notes.values()) == ["Typed since"]
    game.redo()
    assert list(game.notes.values()) == ["Undone"]
    game.undo()
    assert list(game.notes.values()) == ["Typed since"]


def test_an_undone_note_waits_while_its_move_is_deleted(game):
    game.note("Hello")
    game.undo()
    game.delete()
    with pytest.raises(ValueError, match="no edit to redo"):
        game.redo()


def test_a_deletion_is_not_redone_once_more_has_been_played(game):
    game.delete()
    game.undo()
    play(game, 1)
    with pytest.raises(ValueError, match="no edit to redo"):
        game.redo()


EDITS = {
    "note": lambda game, text, n: game.note(text),
    "question": lambda game, text, n: game.question(text),
    "mark": lambda game, text, n: game.mark(["!", "??", "lucky", ""][n % 4]),
    "highlight": lambda game, text, n: game.highlight(n % 32, arrows=[(n % 7, 8)]),
    "name": lambda game, text, n: game.name_variation(text),
    "remove": lambda game, text, n: game.correct(),
    "promote": lambda game, text, n: game.promote(),
    "delete": lambda game, text, n: game.delete(),
    "what if": lambda game, text, n: game.what_if(f"roll {n % 6 + 1}"),
    "correct": lambda game, text, n: game.correct(f"roll {n % 6 + 1}"),
}
OTHERS = {
    "guess": lambda game, text, n: game.guess(text),
    "undo": lambda game, text, n: game.undo(),
    "redo": lambda game, text, n: game.redo(),
    "play": lambda game, text, n: game.play(game.moves()[0] if game.moves() else "roll"),
}
quickly = settings(max_examples=30, suppress_health_check=list(HealthCheck))


def sittings(actions):
    step = st.tuples(st.sampled_from(list(actions)), st.text(max_size=12), st.integers(0, 999))
    return st.lists(step, min_size=4, max_size=16)


def sit(steps):
    game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=2, first=0)
    game.advance(turns=6)
    before = tree(game)
    for name, text, number in steps:
        nodes = sorted(game._live.match.tree.nodes)
        game.goto(nodes[number % len(nodes)])
        unchanged = saved(game)
        try:
            (EDITS | OTHERS)[name](game, text, number // 7)
        except ValueError:
            assert saved(game) == unchanged
    return game, before


@quickly
@given(sittings(EDITS))
def test_undoing_every_edit_gives_back_the_game_and_redoing_them_the_edits(steps):
    game, before = sit(steps)
    after, edits = tree(game), game._live.match.edits
    while edits.can_undo:
        game.undo()
    assert tree(game) == before
    while edits.can_redo:
        game.redo()
    assert tree(game) == after


@quickly
@given(sittings(EDITS | OTHERS))
def test_saving_loading_and_saving_again_gives_the_same_bytes(steps):
    game, _ = sit(steps)
    copy = reopened(saved(game))
    assert saved(copy) == saved(game)
    assert (copy.position, copy.annotations) == (game.position, game.annotations)
