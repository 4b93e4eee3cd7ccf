"""Shift+Tab is the manual: all that a user can reach is explained, and its examples run."""

import doctest
import inspect
import re
from importlib import import_module

import pytest

import monojr_widget as mj
from monojr_widget.analysis.money_history import Expectation, Flow, LotIncome
from monojr_widget.analysis.policies import POLICIES
from monojr_widget.api.playing.replay import AnnotationRow
from monojr_widget.api.playing.review import PuzzleRow
from monojr_widget.api.results.lookup import Lookup
from monojr_widget.bots.strategies import STRATEGIES
from monojr_widget.classroom.pooling.plan import LAYOUTS
from monojr_widget.classroom.questions.bank import BANK
from monojr_widget.core.events import Reason
from monojr_widget.editions.loader import BUILT_IN, SCHEMAS
from monojr_widget.play.history.annotation import MARKS
from monojr_widget.play.ledger import Payment
from monojr_widget.play.position import ReadOnlyDict
from monojr_widget.widget.game import GameWidget

MADE_BY_USERS = (mj.Game, mj.Bot, mj.Question, mj.Distribution)
ROWS_EXPLAINED_BY_THEIR_SOURCE = {
    Flow: mj.Ledger.flows,
    LotIncome: mj.Ledger.lots,
    Expectation: mj.Ledger.expected,
    AnnotationRow: mj.Game.annotations,
    PuzzleRow: mj.Review.puzzles,
}
# The types of results, and of their parts, that the package does not export.
UNEXPORTED = {
    "analysis.chain.chain": ["ChainState"],
    "analysis.comparison": ["Difference"],
    "analysis.review.result": ["Account", "Choice", "TurningPoint"],
    "api.simulating.by_game": ["ByGame", "GameRow"],
    "api.playing.hint": ["HintRow"],
    "api.playing.ledger": ["Balance"],
    "api.probability.lots": ["LotFigures", "Lots"],
    "api.probability.odds": ["SquareChances", "Way"],
    "api.playing.position": ["Position"],
    "api.teaching.lab_part": ["LabPart"],
    "api.teaching.prediction": ["Experiment", "Prediction", "WrittenQuestion"],
    "api.teaching.handed_in": ["HandedIn"],
    "api.teaching.quiz": ["Answer"],
    "api.teaching.work": ["MarkRow", "WorkProblem"],
    "api.playing.replay": ["Transcript"],
    "api.playing.review": ["ChancesOverTime"],
    "api.simulating.runs": ["FinalCash", "Landings"],
    "api.results.lookup": ["Counts", "Lookup", "LookupTable"],
    "api.results.rows": ["Rows"],
    "classroom.pooling.pool": ["Problem"],
    "editions.printed": ["PrintedSquare", "PrintedSquares"],
    "play.ledger": ["Payment"],
    "simulation.estimates": ["Estimate"],
}
NAMED = [GameWidget, *(getattr(mj, name) for name in mj.__all__)] + [
    getattr(import_module(f"monojr_widget.{module}"), name)
    for module, names in UNEXPORTED.items()
    for name in names
]
CLASSES = [each for each in NAMED if inspect.isclass(each)]
OPTIONS = {name for schema in SCHEMAS.values() for name in schema.options}
BOTS = {name for game in STRATEGIES.values() for name in game.kinds}


def is_ours(thing):
    return (getattr(thing, "__module__", None) or "").startswith("monojr_widget")


def type_of(result):
    """anywidget gives each widget a subclass of its own."""
    return GameWidget if isinstance(result, GameWidget) else type(result)


def members(kind):
    """What we wrote, inherited or not. A widget's methods are there for ipywidgets to call."""
    found = [] if kind is GameWidget else inspect.getmembers(kind)
    if issubclass(kind, dict):  # a dictionary's methods need no explaining
        found = [
            (name, each) for name, each in found if name not in vars(dict) or each is Lookup.get
        ]
    return [each for name, each in found if name[0] != "_" and is_ours(getattr(each, "fget", each))]


MEMBERS = list(dict.fromkeys(each for kind in CLASSES for each in members(kind)))
PROPERTIES = [each for each in MEMBERS if isinstance(each, property)]
FUNCTIONS = [each for each in NAMED + MEMBERS if inspect.isfunction(each)]


def name_of(thing):
    return getattr(getattr(thing, "fget", thing), "__qualname__", "mj")


def entries(thing, heading):
    """The names that a section, such as Args, explains."""
    section = re.search(rf"^{heading}:\n((?: .*\n)+)", inspect.getdoc(thing), re.MULTILINE)
    return re.findall(r"^    \**(\w+): \S", section[1] if section else "", re.MULTILINE)


def attributes(result):
    if isinstance(result, GameWidget):
        names = GameWidget.class_own_traits()
    else:
        names = [name for name in dir(result) if not callable(getattr(result, name))]
    return {name for name in names if name[0] != "_"}


def reached_from(thing):
    """Each of our objects in a result, however deep."""
    parts = list(thing.values() if isinstance(thing, dict) else ())
    parts += thing if isinstance(thing, list | tuple) else ()
    if is_ours(type(thing)) and not isinstance(thing, ReadOnlyDict):
        yield thing
        parts += [getattr(thing, name) for name in attributes(thing)]
    for part in parts:
        yield from reached_from(part)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """One of each type that a user can get hold of."""
    game = mj.Game("classic", 2, dice="table", first=0)
    game.roll(2, 4)
    game.play("buy")
    game.note("A note")
    odds, ledger, chain, quiz = game.odds("roll"), game.ledger(), mj.chain(), mj.quiz("two-dice")
    short = mj.Game("junior", 2, dice="table", first=0, start={"cash": [2, 2]})
    short.roll(6)
    start = {"owners": {39: 0}, "cash": [500, 1500]}
    blunder = mj.Game(mj.edition("classic", rounds=2), 2, first=0, start=start)
    blunder.play("offer to=1 give=39 take=$1500")
    blunder.play("accept")
    given = [game.review(100), short.review(100), game.win_chances(10), game.transcript()]
    given += [
        game.estimate(2, games=10),
        game.hint(2),
        game.weigh("offer to=1 give=6", 0, games=2),
        blunder.review(100).puzzles(1),
    ]
    short.back()
    given += [short.what_if("roll 2")]
    short.goto(0)
    given += [
        *(short.correct("roll 3"), game, mj.Bot(), mj.edition(), odds, odds.why(6)),
        *(ledger, ledger.balances(), ledger.flows(), ledger.lots(), ledger.expected()),
        *(
            chain,
            chain.long_run(),
            chain.income(),
            chain.lots(),
            chain.income("group"),
            quiz,
            quiz.key(),
            quiz[1],
        ),
        *(quiz[1].check(), mj.simulate(games=10), mj.compare(games=10, pot=(True, False))),
        *(mj.simulate(games=1).by_game(), *mj.simulate(games=1).by_game()),
        mj.experiment({"official": "junior"}, games=1),
        mj.lesson("two-dice"),
        *(quiz.ask("Why?"), quiz.hand_in(tmp_path_factory.mktemp("hand-ins"), name="Ana")),
        *(quiz.predict("Which?"), quiz.predict("Which?").experiment({"Roll": mj.dice().roll})),
        *(mj.dice(), mj.dice().show("roll"), mj.read_rolls("Die 1,Die 2\n3,4\n7,1\n2,2")),
    ]
    work = mj.read_work(tmp_path_factory.getbasetemp().glob("hand-ins*"), "No\nhand-in")
    with mj.host(mj.Game(), folder=tmp_path_factory.mktemp("room"), port=0) as room:
        given += [work, work.marks(), room]
    yield {type_of(each): each for each in reached_from(given)}
    game.widget.close()


def test_every_type_that_a_user_can_reach_is_checked_here(results):
    never_returned = {mj.Position, *(kind for kind in CLASSES if issubclass(kind, Exception))}
    assert set(results) == {*CLASSES, *ROWS_EXPLAINED_BY_THEIR_SOURCE} - never_returned


def test_every_class_explains_each_of_its_attributes(results):
    for kind in set(results) - set(ROWS_EXPLAINED_BY_THEIR_SOURCE):
        assert set(entries(kind, "Attributes")) == attributes(results[kind]), kind


@pytest.mark.parametrize("row", ROWS_EXPLAINED_BY_THEIR_SOURCE, ids=name_of)
def test_the_source_of_a_plain_row_names_its_fields(row):
    text = ROWS_EXPLAINED_BY_THEIR_SOURCE[row].__doc__
    assert [field for field in row._fields if f"`{field}`" not in text] == []


@pytest.mark.parametrize("member", PROPERTIES, ids=name_of)
def test_a_property_is_explained(member):
    assert member.__doc__


@pytest.mark.parametrize("call", [*FUNCTIONS, *MADE_BY_USERS], ids=name_of)
def test_a_call_explains_each_argument_and_what_it_returns(call):
    signature = inspect.signature(call)
    assert entries(call, "Args") == [name for name in signature.parameters if name != "self"]
    assert ("Returns:" in call.__doc__) == (signature.return_annotation is not None)


@pytest.mark.parametrize("thing", [mj, *CLASSES, *FUNCTIONS], ids=name_of)
def test_there_is_an_example_and_it_runs(thing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    test = doctest.DocTestParser().get_doctest(thing.__doc__, {"mj": mj}, name_of(thing), None, 0)
    report = []
    outcome = doctest.DocTestRunner(verbose=False).run(test, out=report.append)
    assert outcome.attempted
    assert not outcome.failed, "".join(report)


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        *((call, BUILT_IN) for call in (mj.Game, mj.edition, mj.chain, mj.simulate, mj.compare)),
        *((call, BOTS) for call in (mj.Bot, mj.simulate, mj.compare)),
        (mj.Game.odds, POLICIES),
        (mj.Game.estimate, POLICIES),
        (mj.Game.mark, MARKS),
        (mj.quiz, BANK),
        (mj.read_rolls, LAYOUTS),
        (Payment, [reason.name.lower() for reason in Reason]),
    ],
    ids=lambda each: name_of(each) if callable(each) else "",
)
def test_every_built_in_choice_is_named(thing, words):
    assert [word for word in words if f'"{word}"' not in thing.__doc__] == []


@pytest.mark.parametrize("option", sorted(OPTIONS))
def test_every_option_is_explained_with_its_defaults(option):
    entry = re.search(rf"^    {option}: .*(\n {{8}}.*)*", inspect.getdoc(mj.edition), re.MULTILINE)
    for options in (mj.edition("junior").options, mj.edition("classic").options):
        if option in options:
            default = options[option]
            assert (f"{default:,}" if type(default) is int else str(default)) in entry[0]
    assert re.search(rf"\b{option}\b", mj.compare.__doc__)
