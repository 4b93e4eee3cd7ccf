from playwright.sync_api import expect

from monojr_widget.play.clock import Clock
from tests.trading import ORANGE, held, play, start

FAR_OFF = 4_000_000_000_000  # milliseconds since 1970


def test_the_bar_follows_the_clock_as_it_runs_out_though_nobody_moves(host):
    game = start(owners=held(ORANGE), cash=[100, 1_500], rounds=30)
    play(game, "roll 4 6")
    game.widget.win_bar = True
    with game._live.changing() as match:
        match.clock = Clock(5, 60_000, FAR_OFF)
    shares = host.board(game).root.locator(".mj-win-bar b")
    expect(shares).to_have_count(2)
    expect(shares.first).not_to_have_text("0%")
    match.clock = Clock(5, 0, FAR_OFF)
    host.page.clock.set_fixed_time(FAR_OFF / 1000)
    expect(shares).to_have_text(["0%", "100%"])
