"""Time and peak memory of importing and exporting a large collection, beside Anki's own import and export.

python tests/benchmarks/anki_import.py [CARDS]

It runs at CARDS (100,000 if not given) and at a tenth of that, with ten reviews a card. Each step has its own process,
and the figures are medians of interleaved rounds.
"""

import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

REVIEWS_A_CARD, DECKS, DAY_MS = 10, 20, 86_400_000
ROUNDS = 3


def build(folder, cards):
    from anki.collection import AddNoteRequest, Collection, ExportAnkiPackageOptions

    rng, collection = random.Random(0), Collection(f"{folder}/source.anki2")
    words = ["".join(rng.choices("aeioubcdfglmnprst", k=rng.randint(3, 9))) for _ in range(5000)]
    decks = [collection.decks.id(f"Large::Part {number}") for number in range(DECKS)]
    requests = []
    for number in range(int(cards)):
        cloze = number % 5 == 0
        note = collection.new_note(collection.models.by_name("Cloze" if cloze else "Basic"))
        first, second, rest = (" ".join(rng.choices(words, k=k)) for k in (4, 2, 8))
        front = f"{first} {{{{c1::{second}}}}} {number}" if cloze else f"{first} {second} {number}?"
        note.fields = [front, f"<b>{second}</b><br>{rest} \\(x^{{{number % 9}}}\\)" if number % 2 else rest]
        note.tags = [rng.choice(words[:50])]
        requests.append(AddNoteRequest(note, decks[number % DECKS]))
    collection.add_notes(requests)
    collection.db.execute("UPDATE cards SET type = 2, queue = 2, due = id % 300, ivl = 1 + id % 200, factor = 2500")
    start = int(time.time() * 1000) - 31 * REVIEWS_A_CARD * DAY_MS
    log = (
        (start + 30 * turn * DAY_MS + 500 * index, card, rng.choice([1, 3, 3, 3, 4]), 3 * turn + 1)
        for index, card in enumerate(collection.db.list("SELECT id FROM cards"))
        for turn in range(REVIEWS_A_CARD)
    )
    insert = "INSERT INTO revlog VALUES (?, ?, -1, ?, ?, 1, 2500, 5000, 1)"
    collection.db.transact(lambda: collection.db.executemany(insert, log))
    options = ExportAnkiPackageOptions(with_scheduling=True)
    collection.export_anki_package(out_path=f"{folder}/large.apkg", options=options, limit=None)
    collection.close()


def anki_import(folder, cards):
    from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest

    collection, options = Collection(f"{folder}/target.anki2"), ImportAnkiPackageOptions(with_scheduling=True)
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=f"{folder}/large.apkg", options=options))
    assert collection.card_count() == int(cards)
    collection.close()


def anki_export(folder, cards):
    from anki.collection import Collection, ExportAnkiPackageOptions

    collection, options = Collection(f"{folder}/target.anki2"), ExportAnkiPackageOptions(with_scheduling=True)
    assert collection.export_anki_package(out_path=f"{folder}/anki.apkg", options=options, limit=None)
    collection.close()


def measured(folder, *arguments, home="home"):
    """Seconds, peak megabytes, and what it wrote."""
    start = time.perf_counter()
    environment = os.environ | {"STATLEARN_HOME": f"{folder}/{home}", "LC_ALL": "C.UTF-8"}
    with (Path(folder) / "output").open("w+") as output:
        process = subprocess.Popen([sys.executable, *arguments], env=environment, stdout=output, stderr=output)
        _pid, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        said = output.read()
    assert status == 0, said
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), said


def one_round(folder, cards):
    """Each job's name, the job that it is compared with, its target ratio, and its seconds and megabytes."""
    for leftover in ("home", "other", "target.media"):
        shutil.rmtree(f"{folder}/{leftover}", ignore_errors=True)
    Path(folder, "target.anki2").unlink(missing_ok=True)
    ours = ["-m", "statlearn"]
    reviews = cards * REVIEWS_A_CARD
    added = f"{cards} added, 0 updated, 0 unchanged. Reviews: {reviews} added"
    for name, beside, target, arguments, expected in (
        ("Anki's import", "", "", [__file__, "anki_import", folder, str(cards)], ""),
        ("`import` .apkg", "Anki's import", "≤ 3", [*ours, "import", f"{folder}/large.apkg"], added),
        ("The same again", "Anki's import", "≤ 1.5", [*ours, "import", f"{folder}/large.apkg"], "Nothing was new"),
        ("Anki's export", "", "", [__file__, "anki_export", folder, str(cards)], ""),
        ("`export` .apkg", "Anki's export", "", [*ours, "export", f"{folder}/ours.apkg", "--force"], f"{reviews}."),
        ("`export` .jsonl", "Anki's export", "", [*ours, "export", f"{folder}/ours.jsonl", "--force"], "Exported"),
        ("`import` .jsonl", "Anki's import", "", [*ours, "import", f"{folder}/ours.jsonl"], "Log entries"),
    ):
        seconds, megabytes, said = measured(folder, *arguments, home="other" if name == "`import` .jsonl" else "home")
        assert expected in said, said
        yield name, beside, target, seconds, megabytes


def main(largest):
    print("\n| Cards | Job | Time | To Anki's | Target | Peak memory |\n|---|---|---|---|---|---|")
    for cards in (largest // 10, largest):
        with TemporaryDirectory() as folder:
            measured(folder, __file__, "build", folder, str(cards))
            times = {}
            for runs in zip(*(list(one_round(folder, cards)) for _round in range(ROUNDS)), strict=True):
                name, beside, target, *_figures = runs[0]
                times[name] = median(run[3] for run in runs)
                ratio = f"{times[name] / times[beside]:.1f}" if beside else ""
                megabytes = median(run[4] for run in runs)
                print(
                    f"| {cards:,} | {name} | {times[name]:.1f} s | {ratio} | {target} | {megabytes:.0f} MB |",
                    flush=True,
                )


if __name__ == "__main__":
    if len(sys.argv) > 2:
        {"build": build, "anki_import": anki_import, "anki_export": anki_export}[sys.argv[1]](*sys.argv[2:])
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
