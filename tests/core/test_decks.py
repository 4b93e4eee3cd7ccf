from monojr_widget.core.decks import can_draw, new_deck, put_under, reshuffle, take


def possible(deck):
    return [card for card in range(len(deck.copies_unseen)) if can_draw(deck, card)]


def cycle(deck, *cards):
    for card in cards:
        assert can_draw(deck, card)
        take(deck, card)
        put_under(deck, card)


def test_any_unseen_card_can_be_on_top():
    deck = new_deck([2, 0, 1])
    assert possible(deck) == [0, 2]
    cycle(deck, 0, 2)
    assert possible(deck) == [0]


def test_cards_put_back_return_in_order_once_the_unseen_are_gone():
    deck = new_deck([2, 1, 1])
    cycle(deck, 2, 0, 1, 0)
    for card in [2, 0, 1, 0] * 3:
        assert possible(deck) == [card]
        cycle(deck, card)


def test_a_reshuffle_partway_round_makes_every_card_unseen():
    deck = new_deck([2, 1, 1])
    cycle(deck, 2, 0, 1, 0, 2)
    reshuffle(deck)
    assert (deck.copies_unseen, deck.unseen) == ([2, 1, 1], 4)


def test_a_card_that_is_held_stays_out_of_a_reshuffle():
    deck = new_deck([1, 1])
    take(deck, 0)
    cycle(deck, 1)
    reshuffle(deck)
    assert possible(deck) == [1]
