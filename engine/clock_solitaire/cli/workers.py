"""Shares tasks among processes, which never outlive the command."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from threading import Lock, Thread
from typing import TypeVar

from .usage import UsageError

Task = TypeVar("Task")
Result = TypeVar("Result")

AHEAD = 50  # tasks for each process, so that the others have work while one slow task is awaited
CTRL_C_SECONDS = 0.05  # between looks for it


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def share(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Generator[Result]:
    """Each task's result, in order, as soon as it is known. An error in `tasks` takes its turn."""
    ctrl_c: list[int] = []
    pending: Queue[Future[Result] | None] = Queue(AHEAD * jobs)
    submitting = Lock()
    usual = signal.getsignal(signal.SIGINT)
    if usual != signal.SIG_IGN:
        # To raise here could break into the pool's locks or its shutdown, and hang it.
        signal.signal(signal.SIGINT, lambda number, _frame: ctrl_c.append(number))
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)

    def submit(task: Task) -> Future[Result]:
        with submitting:
            return pool.submit(work, task)

    try:
        with _ctrl_c_blocked():
            pool.submit(int).result()  # It may fork, which is safe only before a thread runs.
            Thread(target=_feed, args=(submit, tasks, pending), daemon=True).start()
        while future := _next_done(pending, ctrl_c):
            yield future.result()
    except BrokenExecutor:
        if not ctrl_c:
            raise UsageError("a worker process was killed: try fewer --jobs") from None
    finally:
        with submitting:  # Or a new task could start a worker that is not killed.
            for worker in multiprocessing.active_children():
                worker.kill()  # A search may have minutes to run.
            pool.shutdown()
        signal.signal(signal.SIGINT, signal.SIG_IGN if ctrl_c else usual)
    if ctrl_c:
        raise KeyboardInterrupt


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Threads and processes inherit the block, so Ctrl-C cannot break a worker's start."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _feed(
    submit: Callable[[Task], Future[Result]],
    tasks: Iterable[Task],
    pending: Queue[Future[Result] | None],
) -> None:
    """In a thread, because the next task may wait on a pipe while results are ready."""
    try:
        for task in tasks:
            pending.put(submit(task))
        pending.put(None)
    except Exception as error:
        failed: Future[Result] = Future()
        failed.set_exception(error)
        pending.put(failed)


def _next_done(pending: Queue[Future[Result] | None], ctrl_c: list[int]) -> Future[Result] | None:
    future = None
    while not ctrl_c:
        with suppress(Empty):
            future = future or pending.get(timeout=CTRL_C_SECONDS)
            if future is None or wait([future], CTRL_C_SECONDS).done:
                return future
    return None


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
