"""Each pupil holds a socket, and a Mac lets a program open only 256 files until it asks."""

import sys

ENOUGH = 4096  # what Jupyter asks for too


def allow_open_files() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = ENOUGH if most == resource.RLIM_INFINITY else min(ENOUGH, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
