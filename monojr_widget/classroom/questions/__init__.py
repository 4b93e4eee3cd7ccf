"""Questions that check themselves. `quiz.set_quiz` and `marking.mark` are the ways in."""
