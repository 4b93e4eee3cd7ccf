"""Running a lesson for every pupil of a live class, in a child process, and keeping their work."""
