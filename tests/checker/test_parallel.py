import concurrent.futures.process
import json
import multiprocessing
import os
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import pytest
from statlearn.checker import parallel
from statlearn.course.reader import read_lesson
from statlearn.course.translation import passages
from statlearn.labs.model import Lab

from tests.support.course import examples
from tests.support.learners import cards_toml, write

LESSON = examples("Lessons")
needs_fork = pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="a worker must inherit the patch")


@pytest.fixture
def faulty(home):
    """Faults that are found on reading, by a lab, and in text, in turn."""
    lesson = LESSON.replace('see = "play"', 'see = "plai"').replace('"30%"', '"0.1%"').replace("sigma^2}", "sigmaa^2}")
    write(home, "lessons/a.toml", lesson)
    write(home, "lessons/b.toml", "broken")
    write(home, "lessons/c.toml", LESSON.replace("now <<variance>>", "now <<varaince>>"))
    write(home, "cards/d.toml", cards_toml("a") + 'step = "x"')
    return home


def use_workers(monkeypatch):
    monkeypatch.setattr(parallel, "WORTH_WORKERS", 0)
    monkeypatch.setattr(parallel, "processors", lambda: 2)


def files_with_problems(statlearn, *paths):
    report = json.loads(statlearn("check", *paths, "--json")[1])
    return [problem["file"] for problem in report["problems"]]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
def test_workers_give_the_same_report_in_the_learners_language(faulty, statlearn, monkeypatch, method):
    alone = statlearn("--lang", "zh-Hant", "check", faulty)
    assert len(alone[2].splitlines()) >= 6
    pool = concurrent.futures.process.ProcessPoolExecutor
    finished = []

    class Pool(pool):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, mp_context=multiprocessing.get_context(method), **options)

        def __exit__(self, error, *details):
            finished.append(error)
            return super().__exit__(error, *details)

    monkeypatch.setattr(concurrent.futures.process, "ProcessPoolExecutor", Pool)
    use_workers(monkeypatch)
    assert statlearn("--lang", "zh-Hant", "check", faulty) == alone
    assert finished == [None]


@needs_fork
def test_no_run_is_made_twice_by_any_process(faulty, statlearn, monkeypatch, tmp_path):
    log = tmp_path / "runs"
    run = Lab.run

    def logged(lab, settings, seed):
        with log.open("a") as file:
            print(lab.title, settings, seed, file=file)
        return run(lab, settings, seed)

    monkeypatch.setattr(Lab, "run", logged)
    use_workers(monkeypatch)
    statlearn("check", faulty)
    assert set(Counter(log.read_text().splitlines()).values()) == {1}


@needs_fork
def test_the_check_is_finished_when_a_worker_dies(faulty, statlearn, monkeypatch):
    alone = statlearn("check", faulty)
    monkeypatch.setattr(parallel, "use_language", lambda code: os._exit(1))
    use_workers(monkeypatch)
    assert statlearn("check", faulty) == alone


def test_a_small_check_starts_no_worker(home, statlearn, monkeypatch):
    monkeypatch.setattr(parallel, "processors", lambda: 2)
    monkeypatch.setattr(parallel, "_run_on_workers", lambda *arguments: pytest.fail("workers were started"))
    assert statlearn("check", write(home, "lessons/a.toml", LESSON))[0] == 0


ENDLESS_CHECK = """
import os, sys, time
from statlearn import cli
from statlearn.checker import entries, parallel
def endless(check):
    os.write(1, b"working\\n")
    time.sleep(600)
entries.StepCheck.messages = endless
parallel.WORTH_WORKERS = 0
parallel.processors = lambda: 2
sys.exit(cli.main(["check", sys.argv[1]]))
"""


@needs_fork
@pytest.mark.parametrize(
    ("send", "number", "status"),
    [("killpg", signal.SIGINT, 130), ("kill", signal.SIGINT, 130), ("kill", signal.SIGTERM, -signal.SIGTERM)],
)
def test_stopping_the_check_stops_its_workers_in_silence(home, send, number, status):
    command = [sys.executable, "-c", ENDLESS_CHECK, write(home, "lessons/a.toml", LESSON)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as check:
        try:
            assert [check.stdout.readline(), check.stdout.readline()] == [b"working\n"] * 2
            getattr(os, send)(check.pid, number)
            # The pipes close only once every worker has gone.
            assert check.communicate(timeout=30) == (b"", b"")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(check.pid, signal.SIGKILL)
    assert check.returncode == status


def test_several_paths_are_checked_in_the_order_given_and_each_once(faulty, statlearn):
    deck = faulty / "cards/d.toml"
    lesson = faulty / "lessons/b.toml"
    missing = faulty / "missing.toml"
    assert files_with_problems(statlearn, deck, missing, lesson, deck.parent) == [str(deck), str(missing), str(lesson)]


def test_a_translation_does_not_repeat_a_problem_of_its_english(home, statlearn):
    path = write(home, "lessons/a.toml", LESSON.replace("now <<variance>>", "now <<varaince>>"))
    title = next(passage for passage in passages(read_lesson(path)) if passage.place == "title")
    write(home, "translations/zh-Hant/lessons/a.toml", f"'{title.key}' = '平均'\n")
    assert files_with_problems(statlearn, path) == [str(path)]
