"""A lesson's cells, run in this process."""

import ast

from tests.lessons.test_notes import cells


def run_all(lesson, wanted=lambda code: True):
    """What each cell shows."""
    scope, shown = {}, []
    for code in filter(wanted, cells(lesson, "code")):
        *steps, last = ast.parse(code).body
        exec(compile(ast.Module(steps, []), lesson, "exec"), scope)
        shown.append(eval(ast.unparse(last), scope))
    return shown
