"""How long My games takes to list 200 finished games, each with a link of its own.

Run it as `python -m benchmarks.my_games [folder]`, with a folder as for `benchmarks.first_roll`.
"""

import argparse
from pathlib import Path
from time import perf_counter

import monojr_widget as mj
from tests.browser.lab import chromium
from tests.positions import saved
from tests.site.served import ROOT, Visit, built, serve
from tests.site.stored import store

GAMES = 200


def stored_game(number: int) -> dict[str, object]:
    game = mj.Game(("junior", "classic")[number % 2], [mj.Bot("Cat"), mj.Bot("Dog")], seed=number)
    game.advance()
    return {"version": 21, "mode": 0o100666, "time": number * 60_000, "text": saved(game).decode()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Time My games on the site.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "monojr-site")
    site = built(parser.parse_args().folder)
    print("| Games | All listed | All replayed |\n|---|---|---|")
    with chromium() as browser, serve(site) as server:
        for count in (1, GAMES):
            visit = Visit(browser, f"http://127.0.0.1:{server.server_port}/")
            page = visit.page
            page.goto(visit.address)
            store(page, "/", {f"game-{n:016x}/game.json": stored_game(n) for n in range(count)})
            started = perf_counter()
            page.goto(f"{visit.address}games.html")
            page.locator("li").nth(count - 1).wait_for()
            listed = perf_counter() - started
            page.locator('.mj-games[aria-busy="false"]').wait_for()
            print(f"| {count} | {listed:.1f} s | {perf_counter() - started:.1f} s |")
            visit.close()


if __name__ == "__main__":
    main()
