"""One background thread for simulations, so that keys never wait for one."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue


class Abandoned(Exception):
    """The result is no longer wanted."""


class Worker:
    def __init__(self) -> None:
        self.progress = 0.0
        self._jobs: SimpleQueue[tuple[Callable[[], object], Callable[[], bool], Future[None]]] = SimpleQueue()
        # Not a thread pool, whose threads would keep the process alive until a long simulation ended.
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def submit(self, job: Callable[[], object], wanted: Callable[[], bool] = lambda: True) -> Future[None]:
        """The job is dropped, before it starts or between its batches, once it is not `wanted`."""
        future: Future[None] = Future()
        self._jobs.put((job, wanted, future))
        if not self._thread.is_alive():
            self._thread.start()
        return future

    def _serve(self) -> None:
        from statlearn.core.arrays import on_progress

        def report(share: float) -> None:
            self.progress = share
            if not wanted():
                raise Abandoned

        on_progress.set(report)
        while True:
            job, wanted, future = self._jobs.get()
            try:
                report(0)
                job()
            except Abandoned:
                pass
            except Exception as error:
                future.set_exception(error)
                continue
            future.set_result(None)
