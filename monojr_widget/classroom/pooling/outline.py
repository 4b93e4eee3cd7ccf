"""Which rows stand around a table's numbers: titles, headings, names and sums."""

from itertools import pairwise, takewhile

from .cells import TOTAL, is_name, is_text
from .table import Table, Why


def outline(table: Table, highest: int, named: set[str]) -> dict[int, Why]:
    """No roll is above `highest`. If the user has `named` some headings, they are in one row."""
    rows = [[v for v in values if v is not None] for values in zip(*table.values, strict=True)]
    tops = (n for n in range(min(20, len(rows))) if named <= {*map(str.casefold, table.row(n))})
    body = [n for n in range(next(tops, -1) + 1 if named else 0, len(rows)) if rows[n]]
    while body[1:] and _stands_above(table, rows, body[0], body[1]):
        body.pop(0)
    if not body:
        return {}
    top = [table.row(n) for n in range(body[0])]
    again = [n for n in range(body[0], body[-1]) if not rows[n] and table.row(n) in top]
    left_out = dict.fromkeys([*range(body[0]), *again, *range(body[-1] + 1, len(rows))], Why.TITLE)
    if top and len(rows[body[0] - 1]) == 1 and rows[body[0] - 1][0] <= highest:
        left_out[body[0] - 1] = Why.OTHER_TABLE  # "Year 7" may be "Ana 7", so it is reported
    elif top and _filled(table, body[0] - 1) > len(rows[body[0]]) / 2:
        left_out[body[0] - 1] = Why.HEADINGS
    alone = [n for n in range(body[-1]) if _filled(table, n) == 1 and is_name(table.cells[0][n])]
    starts = [n for n in alone if rows[n + 1][2:] or table.line(n) > table.line(n - 1) + 1]
    names = [n for n in starts if n not in left_out]
    if names and alone[0] < body[0]:  # each group has a list or a block, under its name
        left_out |= dict.fromkeys([max(n for n in alone if n < body[0]), *names], Why.NAME)
    return left_out | _footer(table, body, highest)


def _stands_above(table: Table, rows: list[list[float]], row: int, below: int) -> bool:
    """Such as the headings "Total,1,2,3", or the title "Period,3"."""
    heads = any(is_text(c[row]) and not is_text(c[below]) and c[below] for c in table.cells)
    counts_up = len(rows[row]) > 1 and all(0 < a == b - 1 for a, b in pairwise(rows[row]))
    if heads and counts_up and not (row and _filled(table, row - 1) >= _filled(table, row)):
        return True
    is_apart = all(None in (values[row], values[below]) for values in table.values)
    is_outdone = len(rows[below]) > 2 or (not rows[row + 1] and _filled(table, row + 1) > 1)
    is_a_title = row < 12 and len(rows[row]) == 1 and is_text(table.cells[0][row])
    return is_a_title and (is_outdone or (heads and is_apart))


def _footer(table: Table, body: list[int], highest: int) -> dict[int, Why]:
    """The last rows, if they have labels where the first has none, or hold the columns' sums."""
    margin = [cells for cells in table.cells[:2] if not is_text(cells[body[0]])]
    labelled = list(takewhile(lambda n: any(is_name(cells[n]) for cells in margin), body[::-1]))
    labelled = labelled if len(labelled) < max(2, len(body) - 1) else []  # or they are the groups
    last = [values[body[-1]] or 0 for values in table.values]
    is_like_a_sum = max(last) > highest or any(map(TOTAL.fullmatch, table.row(body[-1])))
    above = body[: -len(labelled) or -1]
    sums = [sum([values[n] or 0 for n in above]) for values in table.values]
    footer = dict.fromkeys(labelled, Why.STATISTIC)
    for n in labelled or body[-1:] if above[1:] and (labelled or is_like_a_sum) else ():
        if all(v[n] in (None, total) for v, total in zip(table.values, sums, strict=True)):
            footer[n] = Why.SUM
    return footer


def _filled(table: Table, row: int) -> int:
    return sum(map(bool, table.row(row)))
