"""A notebook as a lesson: its steps, and what its cells show when they are run for one pupil."""
