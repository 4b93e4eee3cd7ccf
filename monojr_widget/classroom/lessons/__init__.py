"""A notebook as a lesson: its steps, and what its cells show when they are run for one pupil."""

from contextvars import ContextVar

ON_A_PAGE = ContextVar("on a page", default=False)  # where there is no widget or progress bar
