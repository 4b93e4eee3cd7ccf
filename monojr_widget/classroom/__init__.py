"""For a class: a dice lab, pooled rolls, and questions that check themselves."""
