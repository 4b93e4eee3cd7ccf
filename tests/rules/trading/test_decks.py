from tests.positions import square
from tests.trading import asked, assert_refused, card, home_made, play, start

CARDS = [card("nothing"), card("collect", 1), card("keep-jail-card")]
# With one die, 1 leads from each card square to the next.
SQUARES = [square("chance")] * 8 + [square("jail")] + [square("chest")] * 8


def small_decks(**stated):
    return start(edition=home_made(SQUARES, CARDS, CARDS, dice=1), **stated)


def could_be_on_top(game, roll="roll 1"):
    play(game, roll)
    cards = [move.removeprefix("draw ") for move in game.moves()]
    game.back()
    return cards


def draw(game, *cards):
    for name in cards:
        play(game, "roll 1", f"draw {name}")


def test_a_card_goes_to_the_bottom_so_the_deck_repeats_in_order():
    game = small_decks()
    draw(game, "collect")
    assert could_be_on_top(game) == ["nothing", "keep-jail-card"]
    draw(game, "keep-jail-card", "nothing")
    for name in ["collect", "nothing"] * 2:  # without the bail card, which is held
        assert could_be_on_top(game) == [name]
        draw(game, name)


def test_there_are_two_next_railroad_cards_and_no_third():
    game = start(3, squares=[4, 4, 4])
    play(game, "roll 1 2", "draw next-railroad", "buy", "roll 1 2", "draw next-railroad")
    play(game, "roll 1 2")
    assert_refused(game, "draw next-railroad", "cannot be on top")


def test_a_card_drawn_from_one_deck_is_still_in_the_other():
    game = start(squares=[4, 14])
    assert play(game, "roll 1 2", "draw jail", "roll 1 2", "draw jail").jailed == {0: 0, 1: 0}


def test_a_used_bail_card_goes_under_its_own_deck():
    game = start(
        edition=home_made([*SQUARES, square("go-to-jail")], CARDS, CARDS, dice=1), squares=[16, 10]
    )
    draw(game, "keep-jail-card", "nothing")
    play(game, "roll 1")  # to jail
    draw(game, "collect")
    play(game, "bail card")
    for name in ["nothing", "collect", "keep-jail-card"]:
        assert could_be_on_top(game) == [name]
        draw(game, name)


def test_a_holder_of_both_bail_cards_uses_chances_first():
    game = small_decks(squares=[9, 0], jailed={0: 0}, bail_cards={0: 2})
    play(game, "bail card", "reshuffle")
    assert could_be_on_top(game) == ["nothing", "collect"]
    draw(game, "nothing")
    assert could_be_on_top(game) == ["nothing", "collect", "keep-jail-card"]


def test_reshuffle_shuffles_both_decks_but_not_a_card_that_is_held():
    game = small_decks(squares=[0, 9])
    draw(game, "collect", "collect", "keep-jail-card", "nothing")
    play(game, "reshuffle")
    assert could_be_on_top(game) == ["nothing", "collect"]
    draw(game, "collect")
    assert could_be_on_top(game) == ["nothing", "collect", "keep-jail-card"]


def test_with_replacement_the_deck_stays_full_even_while_a_bail_card_is_held():
    game = small_decks(deck="replace")
    draw(game, "keep-jail-card", "collect", "keep-jail-card", "collect", "keep-jail-card")
    assert game.position.bail_cards == {0: 3}
    assert could_be_on_top(game) == ["nothing", "collect", "keep-jail-card"]


def test_a_deck_whose_every_card_is_held_deals_nothing():
    edition = home_made([square("chance")] * 3, [card("keep-jail-card")], dice=1)
    game = start(edition=edition, bail_cards={1: 1})
    play(game, "roll 1")
    assert asked(game) == (1, "roll")
