"""A lesson's cells, run in this process."""

import ast

from tests.lessons.test_notes import read


def run_all(lesson):
    """What each cell shows."""
    return list(shown_by_id(lesson).values())


def shown_by_id(lesson, wanted=lambda code: True):
    scope, shown = {}, {}
    for cell in read(lesson).cells:
        if cell.cell_type == "code" and wanted(cell.source):
            *steps, last = ast.parse(cell.source).body
            exec(compile(ast.Module(steps, []), lesson, "exec"), scope)
            shown[cell.id] = eval(ast.unparse(last), scope)
    return shown
