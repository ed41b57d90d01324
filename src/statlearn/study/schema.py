"""The store's tables. `MIGRATIONS[n]` takes a store from version n to n + 1; a released one is never edited."""

APPLICATION_ID = 0x53544C4E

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
]
