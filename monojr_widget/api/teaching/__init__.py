"""For a lesson: dice, pooled rolls and questions."""
