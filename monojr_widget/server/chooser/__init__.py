"""How `monojr-class` chooses a class and a lesson, which `mj.host` is given as arguments."""
