"""The host for other devices: a Tornado server on the teacher's computer."""
