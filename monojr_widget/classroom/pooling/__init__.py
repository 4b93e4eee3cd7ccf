"""A class's rolls, from whatever they were kept in.

Text and files become a `Sheet`, whose `SheetPlan` gives each column a role and leaves some rows
out. `layouts` and `tallies` list the plans that a table allows. `choosing` takes the one that is
plain, if there is just one, and otherwise `asking` has the question.
"""
