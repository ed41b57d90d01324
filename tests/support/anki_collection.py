"""A collection run by Anki's own library, which makes packages for us and judges ours."""

import html
import re
import time

from anki.collection import Collection, ExportAnkiPackageOptions, ImportAnkiPackageOptions, ImportAnkiPackageRequest

DAY = 86_400


class Anki:
    def __init__(self, folder, age=0):
        folder.mkdir()
        self.folder, self.col = folder, Collection(str(folder / "collection.anki2"))
        self.col.db.execute("UPDATE col SET crt = crt - ?", age * DAY)
        self.col.close()
        self.col.reopen()

    def add(self, *fields, kind="Basic", deck="Words", tags=()):
        note = self.col.new_note(self.col.models.by_name(kind))
        note.fields, note.tags = list(fields), list(tags)
        self.col.add_note(note, self.col.decks.id(deck))
        return note

    def add_type(self, name, fields, *templates, cloze=False, **settings):
        models = self.col.models
        kind = models.new(name) | {"type": int(cloze)} | settings
        for field in fields.split():
            models.add_field(kind, models.new_field(field))
        for number, (front, back) in enumerate(templates):
            models.add_template(kind, models.new_template(str(number)) | {"qfmt": front, "afmt": back})
        models.add(kind)

    def set(self, card, **columns):
        self.col.db.execute(
            f"UPDATE cards SET {', '.join(f'{c} = ?' for c in columns)} WHERE id = ?", *columns.values(), card.id
        )

    def graduate(self, card, due_in, interval, factor=2500, **columns):
        self.set(
            card, **{"type": 2, "queue": 2} | columns, due=self.col.sched.today + due_in, ivl=interval, factor=factor
        )

    def log(self, card, seconds, grade=3, interval=1, factor=2500, kind=1):
        row = (int(seconds * 1000), card.id, grade, interval, factor, kind)
        self.col.db.execute("INSERT INTO revlog VALUES (?, ?, -1, ?, ?, 0, ?, 0, ?)", *row)

    def answer(self, card, grade):
        card.load()
        card.start_timer()
        time.sleep(0.002)
        self.col.sched.answerCard(card, grade)

    def export(self, name="out.apkg", legacy=False, schedules=True):
        path = self.folder / name
        if name.endswith(".colpkg"):
            self.col.export_collection_package(str(path), include_media=False, legacy=legacy)
            self.col.reopen()
        else:
            options = ExportAnkiPackageOptions(with_scheduling=schedules, legacy=legacy)
            self.col.export_anki_package(out_path=str(path), options=options, limit=None)
        return path

    def take(self, path, **options):
        options = ImportAnkiPackageOptions(with_scheduling=True, **options)
        return self.col.import_anki_package(ImportAnkiPackageRequest(package_path=str(path), options=options)).log

    def due_in(self, card):
        due = card.odue or card.due
        return (due - self.col.sched.day_cutoff) // DAY + 1 if due > 10**9 else due - self.col.sched.today

    def type_names(self):
        return sorted(kind["name"] for kind in self.col.models.all())

    def contents(self):
        """Each note by its guid, with its note type and cards. Anki adds a + to a type's name that is taken."""

        def described(note):
            kind = note.note_type()
            design = {key: value for key, value in kind.items() if key not in ("usn", "mod", "originalId", "did")}
            design["name"] = kind["name"].rstrip("+")
            return note.id, note.mod, note.fields, note.tags, design, {card.ord: card.id for card in note.cards()}

        return {note.guid: described(note) for note in map(self.col.get_note, self.col.find_notes(""))}

    def cards(self):
        def words(side):
            return html.unescape(re.sub(r"(?s)<style>.*?</style>|<(?!img)[^>]*>|\s", "", side))

        return {
            (card.note().guid, card.ord): (
                words(card.question()), words(card.answer()), card.note().tags,
                self.col.decks.name(card.odid or card.did),
                card.type, card.type and self.due_in(card), card.ivl, card.factor, card.queue == -1,
                self.col.db.all("SELECT id, ease FROM revlog WHERE cid = ? AND ease ORDER BY id", card.id),
            )
            for card in map(self.col.get_card, self.col.find_cards(""))
        }  # fmt: skip
