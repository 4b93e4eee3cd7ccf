"""A pupil's work on its way to the teacher. docs/hand-ins.md specifies the format."""
