"""Rebuilds each game's module. With --check, only says whether the committed ones are fresh."""

import argparse
from concurrent.futures import ThreadPoolExecutor

from monojr_widget.analysis.odds.trial_loop import Findings, Plan, Trail, play_trials
from monojr_widget.bots.strategies import STRATEGIES
from monojr_widget.editions.loader import BUILT_IN, load_edition
from monojr_widget.play.bot import Bot
from monojr_widget.play.history.tree import first_moment
from monojr_widget.play.seats import read_seats
from monojr_widget.play.setup import read_setup
from monojr_widget.rules.rulebook import RULEBOOKS
from monojr_widget.simulation import modules
from monojr_widget.simulation.loop import Endings, Landings, Orders, Progress, play_games
from monojr_widget.simulation.questions import Answer, LegalMoves

from .build import build
from .program import Program
from .scope import Untranslatable
from .stamp import stamp


def program_for(game: str, asks: bool = False, checked: bool = False) -> Program:
    """Any edition will do, since all of a game's have the same classes."""
    edition = next(each for each in map(load_edition, BUILT_IN) if each.game == game)
    moment = first_moment(read_setup(edition, read_seats(edition, [Bot(), Bot()])))
    board, state, luck, memory = map(type, (edition.board, *moment))
    shared = {"rules": RULEBOOKS[game], "board": board}
    shared |= {"first_state": state, "first_luck": luck, "state": state, "luck": luck}
    games = shared | {"bots": STRATEGIES[game], "asks": asks}
    games |= {"first_memory": memory, "memory": memory, "orders": Orders, "landings": Landings}
    games |= {"endings": Endings, "progress": Progress, "legal": LegalMoves, "answer": Answer}
    # Where a learner is asked, nearly all the time goes on that, so a small module is best.
    program = Program(play_games, games, checked, inline=not asks)
    if not asks:
        trials = shared | {"spare": state, "plan": Plan, "trail": Trail, "findings": Findings}
        # Inlined too, it would double the time to load a module, for whoever only simulates.
        program.export("trials", play_trials, trials, inline=False)
    return program


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m translator", description=__doc__)
    parser.add_argument("--check", action="store_true")
    checking = parser.parse_args().check
    try:
        programs = [program_for(module.game, module.asks) for module in modules.MODULES]
        stamps = list(map(stamp, programs, modules.MODULES))
    except Untranslatable as error:
        raise SystemExit(str(error)) from None
    with ThreadPoolExecutor() as pool:  # each waits for a compiler of its own
        codes = pool.map(build, programs, [module.wide_words for module in modules.MODULES])
    for module, code, ending in zip(modules.MODULES, codes, stamps, strict=True):
        path, built = module.path, code + ending
        if not checking:
            path.write_bytes(built)
        elif not path.is_file() or path.read_bytes() != built:
            raise SystemExit(f"{path.name} is out of date. Run: python -m translator")
        print(f"{path.name}: {len(built):,} bytes")


if __name__ == "__main__":
    main()
