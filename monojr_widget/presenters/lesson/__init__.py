"""Python's side of a lesson's page, whichever host shows it."""
