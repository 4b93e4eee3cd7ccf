"""What `read_rolls` does: it raises wherever the lab would ask."""

from dataclasses import replace

from ...core.errors import DataError, quote
from .hints import Hints
from .joining import add_once, checked, join
from .opening import holds_rolls, open_tabs
from .pool import EVERYONE, Pool, Problem
from .sheets import Sheet
from .table import listed


def read_pool(name: str, data: str | bytes, hints: Hints) -> tuple[Pool, list[Sheet]]:
    tabs = _chosen_tabs(name, data, hints)
    if len(tabs) == 1:
        (sheets,) = tabs.values()
        return _settled(sheets, ""), sheets
    pool = Pool()
    for title, sheets in tabs.items():
        part = _settled(sheets, f"On {title}: ")
        named = Pool()
        for group, counts in part.groups.items():
            full_name = title if group == EVERYONE else f"{title}: {group}"
            named.add(full_name, counts, part.tags.get(group))
        problems = part.problems + add_once(named, pool, "")
        pool.problems += [Problem(row, f"On {title}: {text}") for row, text in problems]
        pool.reading = f"{pool.reading} {title}: {part.reading}".strip()
    return checked(pool), [replace(each, name=title) for title in tabs for each in tabs[title]]


def _chosen_tabs(name: str, data: str | bytes, hints: Hints) -> dict[str, list[Sheet]]:
    tabs = open_tabs(name, data, hints)
    if len(tabs) == 1 and "" in tabs:
        return {"": tabs[""]()}
    for title in hints.sheet or ():
        if title not in tabs:
            raise DataError(f"There is no sheet {quote(title)}. There is {listed(list(tabs))}.")
    if hints.sheet:
        return {title: tabs[title]() for title in hints.sheet}
    read, errors = {}, []
    for title, sheets in tabs.items():
        try:
            read[title] = sheets()
        except DataError as error:  # such as a column that this sheet does not have
            errors.append(error)
    titles = [title for title in read if holds_rolls(read[title])]
    if titles[1:]:
        raise DataError(
            f"There are rolls on more than one sheet: {listed(titles)}. Choose with "
            f"sheet={titles[0]!r}, or pool them with sheet={titles!r}."
        )
    if not titles and (errors or not read):
        raise errors[0] if errors else DataError("This workbook has no sheet that shows.")
    title = titles[0] if titles else max(read, key=lambda title: len(read[title][0].rows))
    return {title: read[title]}


def _settled(sheets: list[Sheet], where: str) -> Pool:
    for doubt in filter(None, (sheet.doubt for sheet in sheets)):
        raise DataError(f"{where}{doubt.cause} {doubt.advice}".strip())
    pool = join(sheets)
    pool.problems.sort(key=lambda problem: problem.row)
    if not pool.groups:
        raise DataError(" ".join([f"{where}No rolls could be read.", *map(str, pool.problems[:3])]))
    if encoding := sheets[0].encoding:
        pool.reading += f" The text was taken to be {encoding}; if names look wrong, set encoding=."
    return pool
