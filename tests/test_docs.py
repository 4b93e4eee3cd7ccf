"""The examples in the README and the manual run, and their links lead somewhere."""

import re
from pathlib import Path

import pytest

import monojr_widget as mj
from tests.server.hosted import restart

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(language):
    return [
        pytest.param(code, id=f"{page.name}-{number}")
        for page in PAGES
        for number, code in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        )
    ]


@pytest.mark.parametrize("code", examples("python"))
def test_a_python_example_runs(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {"mj": mj})
    restart()  # which closes any room


@pytest.mark.parametrize("code", examples("toml"))
def test_an_edition_example_plays(code, tmp_path):
    (tmp_path / "example.toml").write_text(code, encoding="utf-8")
    game = mj.Game(tmp_path / "example.toml", [mj.Bot(), mj.Bot()], seed=1)
    game.advance(turns=20)
    assert game.ledger()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_heading_finds_it(page):
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    links = re.findall(r"\]\((?!https:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))
    lost = [(n, to) for n, to in links if to not in anchors(page.parent / n if n else page)]
    assert lost == []
