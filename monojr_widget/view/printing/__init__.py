"""A lesson on paper: the pupils' worksheet, and the teacher's key."""
