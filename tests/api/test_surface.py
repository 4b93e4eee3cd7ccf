"""The public names are a promise. Add to these lists; never change what is in them."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.positions import at_table

CALLS = {
    mj.Game: "(edition='junior', players=None, *, seed=None, dice='computer', first=None, "
    "start=None, autosave=None)",
    mj.Bot: "(name='Robot', strategy=None, *, otherwise=None, **settings)",
    mj.edition: "(source='junior', **options)",
    mj.load: "(path, *, autosave=None)",
    mj.quiz: "(questions, student=None, *, title=None, seed=0, autosave=None)",
    mj.Quiz.predict: "(self, text, *, choices=(), id=None)",
    mj.Distribution: "(weights)",
    mj.Distribution.chance: "(self, event, given=None)",
    mj.Distribution.given: "(self, event)",
    mj.Distribution.map: "(self, fn)",
    mj.Distribution.sum_of: "(self, n)",
    mj.Dice.how_many: "(self, event, rolls)",
    mj.Dice.until: "(self, event)",
    mj.Dice.race: "(self, events, to=1)",
    mj.Question: "(text, answer, *, places=None, choices=(), slips=(), hint='', chance=None, "
    "id=None)",
    mj.Question.check: "(self, answer=None)",
    mj.simulate: "(edition='junior', players=2, *, games=1000, seed=None, first=None, "
    "start=None, max_rounds=1000, engine='auto', workers=None, executor=None)",
    mj.experiment: "(variants, players=2, *, games=1000, seed=None, first=None, "
    "start=None, max_rounds=1000, engine='auto', workers=None, executor=None)",
    mj.compare: "(edition='junior', players=2, *, games=10000, seed=None, max_rounds=1000, "
    "engine='auto', workers=None, executor=None, **changes)",
    mj.Game.win_chances: "(self, games=10000, *, seed=None)",
    mj.Game.hint: "(self, games=None, *, seed=None)",
    mj.Game.weigh: "(self, offer=None, by=None, *, games=None, seed=None)",
    mj.Game.review: "(self, games=None, *, seed=None)",
    mj.Game.roll: "(self, *faces)",
    mj.Game.draw: "(self, card=None)",
    mj.Game.moves: "(self, by=None)",
    mj.Game.play: "(self, move, by=None)",
    mj.Game.advance: "(self, turns=None)",
    mj.Game.ledger: "(self)",
    mj.Game.odds: "(self, until='turn', *, turns=None, policy='buy')",
    mj.Game.estimate: "(self, turns=20, *, games=100000, policy='buy', seed=None)",
    mj.Odds.chance: "(self, event, given=None)",
    mj.Odds.visits_any: "(self, squares)",
    mj.chain: "(edition='junior', *, per='roll', jail='pay', owners=None)",
    mj.ring: "(size, *, dice=1, sides=6, jumps=None)",
    mj.Chain.steps_to: "(self, square, start=0)",
    mj.Chain.first_visit: "(self, square, start=0)",
    mj.Chain.walk: "(self, steps, *, seed=None)",
    mj.Chain.lots: "(self)",
    mj.dice: "(count=2, sides=6, *, weights=None, mystery=False, seed=None, autosave=None)",
    mj.read_rolls: "(source, dice=2, *, sides=6, layout=None, columns=None, group=None, "
    "sheet=None, encoding=None)",
    mj.read_work: "(*sources, lesson=None, autosave=None)",
    mj.host: "(what, *, folder=None, port=None, address=None)",
    mj.Work.add: "(self, *sources)",
    mj.Work.marks: "(self)",
    mj.Game.back: "(self)",
    mj.Game.forward: "(self)",
    mj.Game.goto: "(self, node)",
    mj.Game.note: "(self, text)",
    mj.Game.mark: "(self, mark)",
    mj.Game.question: "(self, text)",
    mj.Game.highlight: "(self, *squares, arrows=())",
    mj.Game.name_variation: "(self, name)",
    mj.Game.promote: "(self)",
    mj.Game.delete: "(self)",
    mj.Game.undo: "(self)",
    mj.Game.redo: "(self)",
    mj.Game.what_if: "(self, move, by=None)",
    mj.Game.correct: "(self, *moves, by=None)",
    mj.Game.transcript: "(self)",
    mj.Game.export_html: "(self, path, *, names=True)",
    mj.Game.save: "(self, path)",
    mj.Game.link: "(self, site)",
}
ERRORS = {"DataError", "EditionError", "IllegalMove", "RecordError"}
RESULTS = {
    *("EstimatedOdds", "Variants", "Hint", "Weighing", "Lesson", "Room"),
    *("Chain", "Comparison", "Correction", "Dice", "Edition", "Ledger", "Odds", "Position"),
    *("Quiz", "Review", "Rolls", "Runs", "Verdict", "WhatIf", "WinChances", "Work"),
}


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def test_the_package_exports_just_these_names():
    assert set(mj.__all__) == {
        "Bot",
        "Distribution",
        "Game",
        "Question",
        "chain",
        "compare",
        "dice",
        "edition",
        "experiment",
        "host",
        "lesson",
        "load",
        "read_rolls",
        "read_work",
        "ring",
        "quiz",
        "simulate",
        *ERRORS,
        *RESULTS,
    }


@pytest.mark.parametrize("name", sorted(ERRORS))
def test_every_error_is_a_value_error(name):
    assert issubclass(getattr(mj, name), ValueError)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call.__name__)
def test_each_call_keeps_its_signature_and_has_help(call):
    parameters = inspect.signature(call).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == CALLS[call]
    assert call.__doc__


def test_a_game_gives_and_a_strategy_is_handed_the_exported_position():
    handed = []

    def strategy(position, moves):
        handed.append(position)
        return moves[0]

    game = mj.Game("junior", [mj.Bot("Mine", strategy), mj.Bot()], seed=1, first=0)
    game.advance(turns=1)
    assert isinstance(handed[0], mj.Position)
    assert isinstance(game.position, mj.Position)


def test_a_game_has_just_these_members():
    assert public(mj.Game()) == {
        *("roll", "draw", "moves", "play", "advance", "position", "ledger", "odds"),
        *("estimate", "link", "pick_piece"),
        *("node", "back", "forward", "goto", "note", "notes", "save", "widget"),
        *("mark", "question", "highlight", "annotations", "variations", "name_variation"),
        *("promote", "delete", "undo", "redo", "what_if", "correct", "transcript", "export_html"),
        *("win_chances", "review", "hint", "weigh", "guess", "guesses"),
    }


def test_results_have_just_these_members():
    assert public(at_table().position) == {
        *("cash", "squares", "owners", "buildings", "jailed", "mortgaged", "pot"),
        *("out", "winners", "turn", "actor", "waiting_for", "to_frame"),
        *("bail_cards", "deed", "amount", "offer", "board"),
    }
    runs = {"wins", "intervals", "turns", "unfinished", "engine", "game", "to_frame"}
    assert public(mj.simulate(games=1)) == {*runs, "landings", "cash", "interrupted", "by_game"}
    assert public(mj.simulate(games=1).by_game()) - public(()) == {"to_frame", "to_csv"}
    assert public(mj.experiment({"a": "junior"}, games=1)) - public({}) == {"to_frame", "caveat"}
    assert public(mj.edition()) == {"name", "options", "to_frame"}


def test_estimates_have_just_these_members():
    runs, game = mj.simulate(games=1), mj.Game()
    assert public(runs.landings) == {"counts", "shares", "intervals", "to_frame", "caveat"}
    assert public(runs.cash) == {"means", "intervals", "counts", "to_frame", "caveat"}
    assert public(mj.compare(games=1, pot=(True, False))) == {
        *("wins", "turns", "unfinished", "engine", "interrupted", "to_frame", "caveat")
    }
    assert public(game.win_chances(1)) == {
        *("wins", "intervals", "games", "unfinished", "engine", "assumed", "to_frame")
    }
    assert public(game.hint(2)) - public([]) == {"best", "advice", "reasons", "games", "to_frame"}
    traders = mj.Game("classic", 2, first=0, start={"owners": {39: 0}})
    assert public(traders.weigh("offer to=1 give=39", games=2)) == {
        *("without", "accepted", "change", "favours", "verdict", "games", "to_frame"),
        *("even", "even_interval", "even_offer"),
    }
    assert public(game.review(100)) == {
        *("chances", "players", "turning_points", "choices", "mistakes", "puzzles"),
        *("games", "engine", "assumed", "to_frame"),
    }


def test_odds_chains_and_ledgers_have_just_these_members():
    assert public(at_table().odds("roll")) == {
        *("squares", "visits", "cash", "expected", "spread", "out", "jail"),
        *("remainder", "assumptions", "why", "to_frame", "chance", "visits_any", "known_part"),
    }
    assert public(at_table().estimate(games=1)) == {
        *("squares", "visits", "cash", "expected", "out", "jail"),
        *("intervals", "games", "engine", "assumptions", "to_frame"),
    }
    assert public(mj.chain("eight-squares")) == {
        *("states", "matrix", "long_run", "after", "steps_to", "income", "payback"),
        *("first_visit", "period", "walk", "lots", "short_run", "caveat"),
        *("assumptions", "to_frame"),
    }
    sums = {"balances", "flows", "lots", "expected", "to_csv", "to_frame"}
    assert public(at_table().ledger()) - public([]) == sums


def test_dice_and_rolls_have_just_these_members():
    lab = {"totals", "chance", "commonest", "roll", "counts", "reveal", "show", "to_frame"}
    lab |= {
        "sheets",
        "remove_sheet",
        "put_back_sheet",
        "count_sheet",
        "start_afresh",
        "earlier",
        "bring_back",
    }
    assert public(mj.dice()) == {*lab, "how_many", "until", "race", "throws"}
    assert public(mj.dice().totals) - public({}) == {
        *("mean", "variance", "sd", "remainder", "chance", "given", "map", "sum_of", "to_frame"),
        "known_part",
    }
    assert public(mj.read_rolls("7 8 9")) == {"counts", "groups", "problems", "reading", "to_frame"}


def test_a_room_has_just_these_members():
    assert public(mj.Room) == {
        *("url", "code", "teacher_url", "folder", "is_open", "open", "close", "warnings"),
        *("people", "is_locked", "lock", "rename", "remove", "bring_back"),
        *("requests", "let_in", "refuse"),
        *("work", "steps", "pause", "hold", "show_chart", "hide_names"),
        *("seats", "give_seat", "give_to_bot", "bot_speed", "play_from_here", "carry_on"),
    }


def test_quizzes_have_just_these_members():
    quiz = mj.quiz("two-dice")
    assert public(quiz) == {
        *("ask", "hand_in"),
        *("key", "to_frame", "answers", "predict"),
        *("start_afresh", "earlier", "bring_back"),
    }
    assert public(quiz.predict("Which?")) == {"experiment"}
    assert public(quiz[1]) == {"text", "answer", "check"}
    assert public(quiz[1].check()) == {"status", "message"}


SCRIPT = """
import sys
import monojr_widget as mj

game = mj.Game("junior", [mj.Bot(), mj.Bot()], seed=1)
game.advance()
game.save(sys.argv[1])
copy = mj.load(sys.argv[1])
assert copy.position.winners and mj.host
repr(copy), repr(copy.position), repr(copy.ledger())
print(*sys.modules)
"""


def test_playing_in_a_script_loads_no_heavy_library(tmp_path):
    command = [sys.executable, "-c", SCRIPT, str(tmp_path / "game.json")]
    root = Path(mj.__file__).parents[1]
    loaded = set(subprocess.check_output(command, cwd=root, text=True).split())
    assert "monojr_widget" in loaded
    assert not loaded & {"wasmtime", "numpy", "pandas", "anywidget", "ipywidgets", "IPython"}
    assert not loaded & {"tornado", "segno", "psutil"}
