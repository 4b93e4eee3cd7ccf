"""Settings for nbgrader. Run it in this folder."""

c = get_config()  # noqa: F821
# Its own stub raises an error, and an unanswered question should not stop the notebook.
c.ClearSolutions.code_stub = {"python": "# your answer goes between the quotes"}
