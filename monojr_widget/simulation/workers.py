"""Sharing work out among threads, or any executor, and getting it back in order."""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent import futures
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, closing, nullcontext
from contextvars import ContextVar
from functools import partial
from time import perf_counter
from typing import NamedTuple, TypeVar

from ..core.errors import quote, whole
from ..play.seats import Seat

Result = TypeVar("Result")

MAX_WORKERS = 4_096
LARGEST_CHUNK = 100_000  # games; it bounds the memory in use
# Compiled code cannot be interrupted, so chunks are short; but sending one away has a price.
SECONDS_HERE = 0.1
SECONDS_AWAY = 0.5

# A host whose cores serve many people sets this. Each job then waits for its turn on one core.
TURN: ContextVar[Callable[[], AbstractContextManager[object]]] = ContextVar("turn")


class Workers(NamedTuple):
    number: int = 1
    executor: Executor | None = None


def read_workers(engine: str, workers: object = None, executor: object = None) -> Workers:
    if executor is not None and not isinstance(executor, Executor):
        raise ValueError(
            "executor must be a concurrent.futures executor, such as ProcessPoolExecutor() "
            f"or a Dask client's get_executor(); not {quote(executor)}."
        )
    number = _cores() if workers is None else whole(workers, "workers", 1, MAX_WORKERS)
    if TURN.get(None):
        return Workers()
    if executor is not None:
        # An executor does not say how large it is, so unless told, keep a large one busy.
        return Workers(max(number, 16) if workers is None else number, executor)
    # Threads would only take turns at interpreted games, and a browser has none.
    return Workers(number if engine == "compiled" and sys.platform != "emscripten" else 1)


def check_sendable(seats: Iterable[Seat], workers: Workers) -> None:
    """A job that a process cannot unpickle breaks its whole pool, so each is tried gently first."""
    if not (workers.executor and isinstance(workers.executor, futures.ProcessPoolExecutor)):
        return
    for name, strategy, *_ in seats:
        try:
            if callable(strategy):
                workers.executor.submit(_unpickle, pickle.dumps(strategy)).result()
        except (pickle.PickleError, AttributeError, ImportError, TypeError):
            raise ValueError(
                f"{name}'s strategy cannot be sent to another process. Write it with def at the "
                "top of a .py file and import it, or use a Dask executor."
            ) from None


def _unpickle(sent: bytes) -> None:
    pickle.loads(sent)


def in_order(
    jobs: Iterable[Callable[[], Result]], workers: Workers
) -> Generator[Result, None, None]:
    """Each job's result. Only a few are under way at once, and closing this drops the rest."""
    if workers.executor is not None:
        yield from _submitted(jobs, workers.executor, 2 * workers.number)
    elif workers.number > 1:
        with futures.ThreadPoolExecutor(workers.number) as threads:
            yield from _submitted(jobs, threads, 2 * workers.number)
    else:
        for job in jobs:
            with TURN.get(nullcontext)():
                result = job()
            yield result


def in_chunks(
    work: Callable[[int, int], Result], games: int, workers: Workers
) -> Generator[Result, None, None]:
    """`work(first_game, count)` for every game, in chunks sized by the pace of those so far."""
    seconds = SECONDS_HERE if workers.executor is None else SECONDS_AWAY
    size = 1

    def jobs() -> Iterator[Callable[[], tuple[Result, float]]]:
        first = 0
        while first < games:
            fair_share = max((games - first) // workers.number, size // 8, 1)
            count = min(size, fair_share, games - first)
            yield partial(_paced, work, first, count)
            first += count

    with closing(in_order(jobs(), workers)) as results:
        for result, pace in results:
            size = max(1, min(int(pace * seconds), 8 * size, LARGEST_CHUNK))
            yield result


def _paced(work: Callable[[int, int], Result], first: int, count: int) -> tuple[Result, float]:
    """The result, and the games played in a second."""
    started = perf_counter()
    result = work(first, count)
    return result, count / max(perf_counter() - started, 1e-4)


def _submitted(
    jobs: Iterable[Callable[[], Result]], executor: Executor, at_once: int
) -> Iterator[Result]:
    waiting: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            waiting.append(executor.submit(job))
            if len(waiting) == at_once:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
