"""Shares tasks among processes, which never outlive the command."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from .usage import UsageError

Task = TypeVar("Task")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def share(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Iterator[Result]:
    """Each task's result, in order. Tasks should be short: Ctrl-C waits for those under way."""
    interrupted = False

    def note_ctrl_c(*_: object) -> None:
        # Raising here could break into the pool's locks or its shutdown, and hang it.
        nonlocal interrupted
        interrupted = True

    usual = signal.getsignal(signal.SIGINT)
    if usual != signal.SIG_IGN:
        signal.signal(signal.SIGINT, note_ctrl_c)
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        for result in _results(pool, work, tasks, 2 * jobs):
            if interrupted:
                break
            yield result
    except BrokenExecutor:
        if not interrupted:
            raise UsageError("a worker process was killed: try fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, signal.SIG_IGN if interrupted else usual)
    if interrupted:
        raise KeyboardInterrupt


def _results(
    pool: ProcessPoolExecutor, work: Callable[[Task], Result], tasks: Iterable[Task], ahead: int
) -> Iterator[Result]:
    # A short queue, because `map` would hold every task at once.
    pending: deque[Future[Result]] = deque()
    for task in tasks:
        pending.append(pool.submit(work, task))
        if len(pending) > ahead:
            yield pending.popleft().result()
    for future in pending:
        yield future.result()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
