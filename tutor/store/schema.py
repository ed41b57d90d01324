"""The store's tables. `MIGRATIONS[n]` takes a store from version n to n + 1; a released one is never edited."""

FILE_NAME = "progress.sqlite3"
APPLICATION_ID = 0x53544C4E
# Every other table is a cache of these and of the content files.
RECORDS = ("events", "clock", "revisions", "changes", "kept", "unwritten")
OWN_NAME = "#own-name"  # the item of a revision whose scope is a name that the course did not have then
FIRST_LESSONS = (
    "probability", "learning-problem", "irreducible-error", "best-prediction", "local-averaging", "curse",
    "far-neighbours", "model-families", "train-test", "bias-variance", "optimism", "diagnosis", "bayes-classifier",
    "knn-classifier", "plug-in", "binomial-test", "cross-validation", "classifier-metrics", "comparing-learners",
    "exercises",
)  # fmt: skip

MIGRATIONS = [
    """
    -- The record. Every other table can be rebuilt from it and from the content files.
    CREATE TABLE events (
        seq INTEGER NOT NULL, id TEXT NOT NULL UNIQUE, time INTEGER NOT NULL, day INTEGER NOT NULL,
        kind TEXT NOT NULL, scope TEXT NOT NULL, item TEXT NOT NULL, mode TEXT, grade INTEGER,
        due INTEGER, interval INTEGER, ease INTEGER, streak INTEGER, detail TEXT);
    CREATE INDEX events_by_item ON events (scope, item);
    CREATE INDEX grades_by_day ON events (day, mode, grade) WHERE kind = 'grade';
    CREATE INDEX answers_by_day ON events (day, mode) WHERE kind = 'answer';
    CREATE INDEX undos ON events (detail) WHERE kind = 'undo';
    CREATE TABLE clock (seq INTEGER NOT NULL);
    INSERT INTO clock VALUES (0);

    -- Content files that an import has committed to writing.
    CREATE TABLE unwritten (path TEXT PRIMARY KEY, text TEXT NOT NULL);

    -- A card whose note is gone keeps its row, with no note. `rank` orders new cards; it is null until they join.
    CREATE TABLE cards (
        deck TEXT NOT NULL, id TEXT NOT NULL, note TEXT, position INTEGER, step TEXT, rank INTEGER,
        due INTEGER, interval INTEGER DEFAULT 0, ease INTEGER DEFAULT 0, streak INTEGER DEFAULT 0,
        reviews INTEGER DEFAULT 0, lapses INTEGER DEFAULT 0, first_day INTEGER DEFAULT 0, last_day INTEGER DEFAULT 0,
        repeat_seq INTEGER DEFAULT 0, suspended INTEGER DEFAULT 0, buried_until INTEGER DEFAULT 0,
        PRIMARY KEY (deck, id));
    CREATE INDEX cards_due ON cards (due, interval, buried_until, deck, note, suspended)
        WHERE note IS NOT NULL AND due IS NOT NULL AND NOT suspended;
    CREATE INDEX cards_new ON cards (rank, deck, position)
        WHERE note IS NOT NULL AND due IS NULL AND NOT suspended;
    CREATE INDEX cards_by_last_day ON cards (last_day);
    CREATE INDEX cards_by_note ON cards (deck, note);
    CREATE TABLE steps (
        lesson TEXT NOT NULL, id TEXT NOT NULL, opened_seq INTEGER, passed INTEGER, missed INTEGER, answer TEXT,
        PRIMARY KEY (lesson, id));

    -- The content files, as last read. `language` is empty for content that has no translations.
    CREATE TABLE units (
        name TEXT NOT NULL, language TEXT NOT NULL, stamp TEXT, title TEXT, outline TEXT, problems TEXT,
        PRIMARY KEY (name, language));
    CREATE TABLE notes (
        deck TEXT NOT NULL, id TEXT NOT NULL, language TEXT NOT NULL, words TEXT, tags TEXT, body BLOB,
        PRIMARY KEY (deck, id, language));
    """,
    f"""
    -- An event is known by its card, seq and id, so the ids need no index of their own.
    ALTER TABLE events RENAME TO old_events;
    CREATE TABLE events (
        seq INTEGER NOT NULL, id TEXT NOT NULL, time INTEGER NOT NULL, day INTEGER NOT NULL,
        kind TEXT NOT NULL, scope TEXT NOT NULL, item TEXT NOT NULL, mode TEXT, grade INTEGER,
        due INTEGER, interval INTEGER, ease INTEGER, streak INTEGER, detail TEXT, zone INTEGER);
    INSERT INTO events SELECT *, NULL FROM old_events ORDER BY rowid;
    DROP TABLE old_events;
    CREATE INDEX events_by_item ON events (scope, item);
    CREATE INDEX grades_by_day ON events (day) WHERE kind = 'grade';
    CREATE INDEX answers_by_day ON events (day, mode) WHERE kind = 'answer';
    CREATE INDEX undos ON events (detail) WHERE kind = 'undo';
    CREATE INDEX redatings ON events (detail) WHERE kind = 'redate';
    -- `swap` names the last swap of files that was committed.
    ALTER TABLE clock ADD COLUMN swap TEXT;

    -- The record of the learner's own files, and the pieces that it leaves them made of.
    CREATE TABLE revisions (
        scope TEXT NOT NULL, item TEXT NOT NULL, seq INTEGER NOT NULL, action TEXT NOT NULL,
        path TEXT NOT NULL, name TEXT NOT NULL, place REAL NOT NULL, text TEXT NOT NULL,
        fields TEXT NOT NULL, source TEXT NOT NULL, origin TEXT NOT NULL);
    CREATE INDEX revisions_by_item ON revisions (item, scope);
    CREATE INDEX moves ON revisions (name) WHERE name != item;
    CREATE INDEX aliases ON revisions (item) WHERE action = 'same';
    CREATE TABLE pieces (
        scope TEXT NOT NULL, item TEXT NOT NULL, path TEXT NOT NULL, name TEXT NOT NULL, place REAL NOT NULL,
        text TEXT NOT NULL, gone INTEGER NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (item, scope));
    CREATE INDEX pieces_in_order ON pieces (path, gone, place, name);
    CREATE INDEX pieces_by_name ON pieces (name, path);
    -- `fault` says why a file could not be read.
    CREATE TABLE files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL, fault TEXT);

    -- What each change on this machine replaced or removed.
    CREATE TABLE changes (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, cause TEXT NOT NULL, source TEXT NOT NULL);
    CREATE TABLE kept (
        change INTEGER NOT NULL, scope TEXT NOT NULL, item TEXT NOT NULL, path TEXT NOT NULL, name TEXT NOT NULL,
        place REAL NOT NULL, text TEXT NOT NULL, gone INTEGER NOT NULL);
    CREATE INDEX kept_by_change ON kept (change);

    -- A card's events are logged under (scope, item) for life. (deck, id) is where it is now, if it has a note.
    ALTER TABLE cards RENAME TO old_cards;
    CREATE TABLE cards (
        scope TEXT NOT NULL, item TEXT NOT NULL, deck TEXT, id TEXT, note TEXT, position REAL, step TEXT, rank INTEGER,
        due INTEGER, interval INTEGER DEFAULT 0, ease INTEGER DEFAULT 0, streak INTEGER DEFAULT 0,
        reviews INTEGER DEFAULT 0, lapses INTEGER DEFAULT 0, first_day INTEGER DEFAULT 0, last_day INTEGER DEFAULT 0,
        repeat_seq INTEGER DEFAULT 0, suspended INTEGER DEFAULT 0, buried_until INTEGER DEFAULT 0,
        PRIMARY KEY (scope, item));
    INSERT INTO cards SELECT deck, id, * FROM old_cards;
    DROP TABLE old_cards;
    CREATE INDEX cards_due ON cards (due, interval, buried_until, deck, note, suspended)
        WHERE note IS NOT NULL AND due IS NOT NULL AND NOT suspended;
    CREATE INDEX cards_new ON cards (rank, deck, position)
        WHERE note IS NOT NULL AND due IS NULL AND NOT suspended;
    CREATE INDEX cards_by_last_day ON cards (last_day);
    CREATE INDEX cards_by_note ON cards (deck, note) WHERE note IS NOT NULL;
    INSERT INTO revisions
        SELECT DISTINCT name, '{OWN_NAME}', 0, 'seen', 'cards/' || name || '.toml', name, 0, '', '', '', ''
        FROM units WHERE name NOT IN {FIRST_LESSONS};
    UPDATE units SET stamp = 'unread';
    """,
]
