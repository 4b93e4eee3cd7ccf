"""Results that are tables: drawn as HTML in a notebook, or handed to pandas."""

from typing import Any

from ...view.results.cells import CHANCES
from ...view.results.table import Table


class Tabular:
    """Every form that a table can take is made here, from the result's `_table`."""

    def to_frame(self) -> Any:
        """Turn this result's table into a pandas DataFrame.

        Returns:
            A new DataFrame with every row of the table, and no figure rounded. If a `remainder`
            may leave the chances short by over 1%, each has two columns, which end in
            `_at_least` and `_at_most`.

        Example:
            >>> list(mj.dice(2).to_frame().columns)
            ['total', 'chance']
        """
        import pandas

        table = self._table()
        frame = pandas.DataFrame(list(table.rows), columns=list(table.columns))
        for column in CHANCES:
            if table.doubt and column in frame:
                frame[f"{column}_at_least"] = least = frame.pop(column)
                frame[f"{column}_at_most"] = [min(1, p + table.doubt) for p in least]
        return frame

    def _repr_html_(self) -> str:
        return self._table().html()

    def _table(self) -> Table:
        raise NotImplementedError
