"""The site's notebooks. Starting their Python is slow, so the tests share kernels."""

import gzip
import inspect
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import monojr_widget as mj
from monojr_widget.view.panels.simulate import SLOW
from tests.browser.board import show
from tests.browser.lab import PLAIN
from tests.site.served import SUB_PATH, roll, serve, watched_visit

SAME_AS_HERE = [
    'mj.simulate("classic", 3, games=2, seed=1, max_rounds=50, engine="python").cash.means',
    'str(mj.Game("classic", 2, first=0).odds().expected)',
    'round(mj.chain("classic").long_run()[24], 12)',
    'str(mj.chain("eight-squares").after(40, exact=True)[2])',
    'mj.simulate("classic", [mj.Bot("Me", lambda p, m: m[0]), mj.Bot()], games=20, seed=1).wins',
    'mj.Game("classic-uk", 2, seed=1, first=0, start=dict(jailed={0: 0})).hint(seed=1).advice',
    "str(mj.dice(30).totals[100])",
    "mj.dice(2, seed=1).roll(20)",
    "round(mj.dice(2).commonest(7, 300), 9)",
    'mj.read_rolls("a,b\\n1,2\\n3,4\\n6,1").counts[7]',
    '[question.text for question in mj.quiz("two-dice", "Ana")]',
]
# Each makes a result, and gives figures from it. The counts are past what a module plays at once.
SIMULATED = {
    'mj.simulate("junior", 2, games=50_000, seed=2**64 - 1)': "it.wins, it.turns[-50:].tolist()",
    'mj.simulate("classic", 3, games=5_000, seed=1)': "it.cash.means, it.landings.counts[10]",
    'mj.simulate("junior-2013", 4, games=5_000, seed=1)': "it.wins",
    'mj.simulate("park", 8, games=200, seed=1)': "it.turns.tolist()",
    'mj.compare("junior", 2, games=5_000, seed=1, pot=(True, False))': "it.turns.difference",
    'played("classic", turns=40).win_chances(seed=1)': "str(it)",
    'played("junior").review()': "str(it)",
    'played("classic", turns=30).review(100)': "str(it)",
}


def played(edition, **how_far):
    game = mj.Game(edition, [mj.Bot("Ana"), mj.Bot("Ben")], seed=1)
    game.advance(**how_far)
    return game


@pytest.fixture(scope="module")
def after_a_first_roll(browser, web_root):
    with watched_visit(browser, web_root) as visit:
        roll(visit.open_the_game_in_a_notebook())
        yield visit


@pytest.fixture
def notebook(after_a_first_roll):
    after_a_first_roll.clear()
    return after_a_first_roll


def test_a_pupil_plays_junior_reads_the_odds_and_simulates(notebook):
    """With little cash the game is short. tests/hosts plays a long one."""
    edition = 'mj.edition("junior", cards=False, start_cash=12)'
    board = show(notebook, f"mj.Game({edition}, seed=1, first=0)")
    expect(board.root.get_by_text("Pot", exact=True)).to_have_count(0)  # None arrived as null
    board.open("Odds")
    expect(board.root).to_contain_text("1/6")
    board.open("Money")
    board.play_to_the_end()
    assert notebook.value("game.position.winners")

    runs = notebook.run('mj.simulate("junior", 2, games=100, seed=1, first=0)')
    expect(runs).to_contain_text(f"{mj.simulate(games=100, seed=1, first=0).wins[0]:.1%}")


def test_the_dice_lab_and_the_export_work_by_clicking(notebook):
    lab = notebook.run("import monojr_widget as mj\ndice = mj.dice(2, seed=1)\ndice")
    lab.get_by_role("button", name="Roll 10,000").click()
    expect(lab).to_contain_text("10,000 rolls")
    lab.get_by_role("button", name="Reveal the exact answer").click()
    expect(lab.get_by_role("button", name="Hide the answer")).to_be_visible()
    assert notebook.value("sum(dice.counts.values())") == 10_000
    board = show(notebook, 'mj.Game("junior", ["Zoe", "Ben"], seed=1, first=0)')
    board.press(board.root.locator(".mj-big"))
    assert board.download_file("Export as a web page").lower().startswith("<!doctype html>")


def test_the_browser_gets_the_same_numbers(notebook):
    notebook.run("import monojr_widget as mj")
    for code in SAME_AS_HERE:
        assert notebook.value(f"repr({code})") == repr(eval(code)), code
    assert notebook.value('mj.Game("editions/junior.toml", 2).node') == 0


def test_the_browser_plays_the_same_games_with_the_same_modules(notebook):
    notebook.run(f"import monojr_widget as mj\n{inspect.getsource(played)}")
    for result, figures in SIMULATED.items():
        code = f"(lambda it: repr((it.engine, {figures})))({result})"
        found = notebook.value(code)
        assert found.startswith("('compiled',"), result
        assert found == eval(code), result


def test_the_simulate_tab_plays_compiled_games(notebook):
    board = show(notebook, 'mj.Game("classic", 3, seed=1, first=0)')
    board.open("Simulate")
    board.press("+10K games")
    expect(board.root).to_contain_text("from 10,000 games")
    expect(board.root).not_to_contain_text(SLOW)


def begin_lesson_1(visit, kept):
    """Gives a name, and returns its box. The pages say whether a reload will keep it."""
    page = visit.page
    page.goto(visit.address)
    expect(page.get_by_text("answers are lost")).to_be_visible(visible=not kept)
    page.get_by_role("link", name="For teachers").click()
    page.get_by_role("link", name="Notebook").first.click()
    visit.wait_for_kernel()
    assert visit.run_all() == ([], 0)
    name = page.get_by_label("Your name")
    name.press_sequentially("Zoë\n")
    expect(page.get_by_label("Who is working").get_by_role("status").first).to_contain_text("Zoë")
    expect(page.get_by_text("saved as you go")).to_have_count(int(kept))
    expect(page.locator(".mj").get_by_text("reload").first).to_be_visible(visible=not kept)
    return name


def test_a_reload_keeps_a_lessons_work_and_a_saved_game(visit):
    name = begin_lesson_1(visit, kept=True)
    visit.run('game = mj.Game("junior", 2); game.roll(); game.save("kept.json")')
    visit.command("notebook:delete-cell")
    visit.reload()
    visit.run_all()
    expect(name).to_have_value("Zoë")
    assert visit.value('mj.load("kept.json").node') > 0
    # JupyterLite asks the server for a listing of each folder that Python makes.
    requests = visit.server.requests
    visit.problems[:] = [each for each in visit.problems if not each.endswith("/all.json")]
    requests[:] = [each for each in requests if not each[1].endswith("/all.json")]


# Over plain HTTP a browser allows no service worker, and a lesson must not need one.
@pytest.mark.parametrize("visit", [PLAIN], indirect=True)
def test_over_plain_http_a_reload_loses_work_as_it_warns(visit):
    name = begin_lesson_1(visit, kept=False)
    assert not visit.page.evaluate("isSecureContext")
    visit.reload()
    visit.run_all()
    expect(name).to_have_value("")


def test_the_front_page_leads_to_the_tally_sheets(browser, web_root):
    with serve(web_root) as server, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/")
        page.get_by_role("link", name="For teachers").click()
        page.get_by_role("link", name="Tally sheets").click()
        expect(page.get_by_role("heading", name="2. Two dice")).to_be_visible()


def test_the_teachers_notes_are_not_published(site):
    assert (site / "files/lessons").is_dir()
    assert list(site.rglob("*teacher*")) == [site / "teachers.html"]
    packages = gzip.decompress(next(site.glob("static/*-packages.bin")).read_bytes())
    for archive in [*site.rglob("monojr_widget-*.whl"), BytesIO(packages)]:
        with ZipFile(archive) as files:
            assert [name for name in files.namelist() if "/teacher/" in name] == []
