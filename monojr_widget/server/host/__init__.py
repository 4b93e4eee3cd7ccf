"""The host's side of a room: starting and stopping it, and the screen that controls it."""
