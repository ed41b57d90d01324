"""Sharing out the checks of steps and cards among the processors."""

import os
import signal
import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from ..i18n import language, use_language
from ..render.charset import ascii_only, use_ascii
from .entries import EntryCheck

WORTH_WORKERS = 24  # checks that run a lab or draw problems; fewer would not repay starting the workers
MOST_WORKERS = 8  # each holds its own numpy
BATCH_SIZE = 100  # of checks that call no lab

JobBatch = list[EntryCheck]
Messages = list[list[str]]  # a list for each check


def run_checks(checks: Sequence[EntryCheck]) -> Messages:
    """The messages, in the order of `checks`."""
    groups = _grouped(checks)
    batches = [[checks[index] for index in group] for group in groups]
    workers = min(processors(), len(batches), MOST_WORKERS)
    results = None
    if workers > 1 and sum(map(_is_slow, checks)) >= WORTH_WORKERS:
        results = _run_on_workers(batches, workers)
    if results is None:
        results = [_run_batch(batch) for batch in batches]
    by_index: dict[int, list[str]] = {}
    for group, messages in zip(groups, results, strict=True):
        by_index.update(zip(group, messages, strict=True))
    return [by_index[index] for index in range(len(checks))]


def processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _is_slow(check: EntryCheck) -> bool:
    return check.every_seed and (hasattr(check.entry, "run") or hasattr(check.entry, "problem"))


def _grouped(checks: Sequence[EntryCheck]) -> list[list[int]]:
    """Indexes into `checks`. All the calls of one lab go together, so that no two workers make the same run."""
    by_lab: defaultdict[str, list[int]] = defaultdict(list)
    others = []
    for index, check in enumerate(checks):
        if hasattr(check.entry, "run"):
            by_lab[check.entry.run.lab].append(index)
        else:
            others.append(index)
    # The long groups go first, so that the workers finish together.
    groups = sorted(by_lab.values(), key=len, reverse=True)
    return groups + [others[start : start + BATCH_SIZE] for start in range(0, len(others), BATCH_SIZE)]


def _run_batch(batch: JobBatch) -> Messages:
    if not hasattr(batch[0].entry, "run"):
        return [check.messages() for check in batch]
    from ..tasks.lab_runs import each_run_once  # with numpy, which a plain deck does without

    with each_run_once():
        return [check.messages() for check in batch]


def _run_on_workers(batches: list[JobBatch], workers: int) -> list[Messages] | None:
    """None if this system gives no workers, or ends one."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    earlier = set(active_children())
    with (
        suppress(BrokenProcessPool, NotImplementedError, OSError),
        ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(language(), ascii_only())) as pool,
    ):
        try:
            running = [pool.submit(_run_batch, batch) for batch in batches]
            return [batch.result() for batch in running]
        except BaseException:
            # Left to itself, the pool would finish its work before ctrl+c took effect.
            for worker in set(active_children()) - earlier:
                worker.terminate()
            raise
    return None


def _start_worker(code: str, limited_to_ascii: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers ctrl+c for all
    use_language(code)
    use_ascii(limited_to_ascii)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
