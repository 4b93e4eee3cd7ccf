"""Writes the manual's table of house rules, from their declarations."""

import re
from pathlib import Path

from monojr_widget.api.option_lists import sections
from monojr_widget.editions.options import Option

PAGE = Path(__file__).parents[1] / "docs" / "house-rules.md"
START, END = "<!-- house rules: start -->\n", "<!-- house rules: end -->\n"
NOT_OFFERED = "†"


def page() -> str:
    """As it should be."""
    before, rest = PAGE.read_text(encoding="utf-8").split(START)
    lines = []
    for games, options in sections().items():
        lines += [f"In {games} | Default | Meaning", "---|---|---"]
        lines += [*(_row(name, *option) for name, option in options.items()), ""]
    lines.append(f"{NOT_OFFERED} Not in **New game** or a link.\n")
    return before + START + "\n".join(lines) + END + rest.split(END)[1]


def _row(name: str, option: Option, default: str) -> str:
    mark = "" if option.label else NOT_OFFERED
    return re.sub(r'("[\w-]+"|\[.*\])', r"`\1`", f"`{name}`{mark} | {default} | {option.help}")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
