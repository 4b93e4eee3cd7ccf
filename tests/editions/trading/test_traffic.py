import pytest

import monojr_widget as mj
from monojr_widget.editions.trading.board import ROLLS, Kind
from tests.trading import EDITIONS


@pytest.mark.parametrize("name", EDITIONS)
@pytest.mark.parametrize("options", [{}, {"cards": False}, {"dice": 1}])
def test_the_bots_rough_traffic_is_within_a_tenth_of_the_exact_chains(name, options):
    edition = mj.edition(name, **options)
    exact, squares = mj.chain(edition).long_run(), edition._edition.board.squares
    rough = {
        number: square.takings[0] / square.rents[0] / ROLLS
        for number, square in enumerate(squares)
        if square.kind == Kind.STREET
    }
    assert len(rough) == 22
    assert rough == pytest.approx({number: exact[number] for number in rough}, rel=0.1)
