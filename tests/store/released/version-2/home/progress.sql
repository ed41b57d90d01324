BEGIN TRANSACTION;
CREATE TABLE cards (
        scope TEXT NOT NULL, item TEXT NOT NULL, deck TEXT, id TEXT, note TEXT, position REAL, step TEXT, rank INTEGER,
        due INTEGER, interval INTEGER DEFAULT 0, ease INTEGER DEFAULT 0, streak INTEGER DEFAULT 0,
        reviews INTEGER DEFAULT 0, lapses INTEGER DEFAULT 0, first_day INTEGER DEFAULT 0, last_day INTEGER DEFAULT 0,
        repeat_seq INTEGER DEFAULT 0, suspended INTEGER DEFAULT 0, buried_until INTEGER DEFAULT 0,
        PRIMARY KEY (scope, item));
INSERT INTO "cards" VALUES('verbs:f507f4','go','German.Strong verbs','go','go',0.0,NULL,4,739983,1,250,1,1,0,739982,739982,0,0,0);
INSERT INTO "cards" VALUES('verbs:796884','see','German.Strong verbs','see','see',1.0,NULL,4,NULL,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "cards" VALUES('verbs:796884','see#reverse','German.Strong verbs','see#reverse','see',1.0,NULL,4,739983,1,250,0,1,0,739982,739982,1798800000001,0,0);
INSERT INTO "cards" VALUES('verbs:75d120','old','verbs','old',NULL,2.0,NULL,4,NULL,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "cards" VALUES('words:b3b5de','cat-6a8b12bb','words','cat-6a8b12bb','cat-6a8b12bb',0.0,NULL,4,NULL,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "cards" VALUES('words:1d2b16','dog-f73e71a0','words','dog-f73e71a0','dog-f73e71a0',1.0,NULL,4,NULL,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "cards" VALUES('own','one',NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,0,0,0,0,0,0,0);
CREATE TABLE changes (number INTEGER PRIMARY KEY, time INTEGER NOT NULL, cause TEXT NOT NULL, source TEXT NOT NULL);
INSERT INTO "changes" VALUES(1,1798899221595,'edit','');
INSERT INTO "changes" VALUES(2,1798899221599,'rename','verbs');
CREATE TABLE clock (seq INTEGER NOT NULL, swap TEXT);
INSERT INTO "clock" VALUES(1798800000004,'bdea104e8352');
CREATE TABLE events (
        seq INTEGER NOT NULL, id TEXT NOT NULL, time INTEGER NOT NULL, day INTEGER NOT NULL,
        kind TEXT NOT NULL, scope TEXT NOT NULL, item TEXT NOT NULL, mode TEXT, grade INTEGER,
        due INTEGER, interval INTEGER, ease INTEGER, streak INTEGER, detail TEXT, zone INTEGER);
INSERT INTO "events" VALUES(1798800000000,'2f99695d9f68e0919555812c',1798800000000,739982,'grade','verbs:f507f4','go','review',3,739983,1,250,1,NULL,0);
INSERT INTO "events" VALUES(1798800000001,'9aa241efdca04d912422f7a3',1798800000000,739982,'grade','verbs:796884','see#reverse','review',1,739983,1,250,0,NULL,0);
INSERT INTO "events" VALUES(1798800000002,'044b4bfc9143822e8563f5b6',1798800000000,739982,'grade','verbs:75d120','old','review',4,739983,1,260,1,NULL,0);
INSERT INTO "events" VALUES(1798800000003,'f051e8d417e0e4fe05b291a7',1798800000000,739982,'undo','verbs:75d120','old',NULL,NULL,NULL,NULL,NULL,NULL,'044b4bfc9143822e8563f5b6',0);
INSERT INTO "events" VALUES(1798800000004,'6ddd11b493b5dae92dd69862',1798800000000,739982,'answer','own','one','passed',NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL, fault TEXT);
INSERT INTO "files" VALUES('lessons/own.toml','90 1798899221425292362 1798899221425292362',NULL);
INSERT INTO "files" VALUES('cards/words.toml','117 1798899221590169538 1798899221590169538',NULL);
INSERT INTO "files" VALUES('cards/German.Strong verbs.toml','165 1798899221598894932 1798899221598894932',NULL);
CREATE TABLE kept (
        change INTEGER NOT NULL, scope TEXT NOT NULL, item TEXT NOT NULL, path TEXT NOT NULL, name TEXT NOT NULL,
        place REAL NOT NULL, text TEXT NOT NULL, gone INTEGER NOT NULL);
INSERT INTO "kept" VALUES(1,'verbs:75d120','old','cards/verbs.toml','old',2.0,'[[card]]
id = "old"
front = "old"
back = "alt"

',1);
INSERT INTO "kept" VALUES(1,'verbs:f507f4','go','cards/verbs.toml','go',0.0,'[[card]]
id = "go"
front = "go"
back = "gehn"

',0);
INSERT INTO "kept" VALUES(1,'words:b3b5de','cat-6a8b12bb','cards/words.toml','cat-6a8b12bb',0.0,'[[card]]
id = "cat-6a8b12bb"
front = "cat"
back = "Katse"

',0);
INSERT INTO "kept" VALUES(2,'cards/verbs.toml','#head','cards/verbs.toml','#head',-1.0e+18,'# irregular ones
title = "German::Verbs"

',1);
CREATE TABLE notes (
        deck TEXT NOT NULL, id TEXT NOT NULL, language TEXT NOT NULL, words TEXT, tags TEXT, body BLOB,
        PRIMARY KEY (deck, id, language));
INSERT INTO "notes" VALUES('words','cat-6a8b12bb','','cat katze','
',X'7B226B696E64223A226261736963222C226964223A226361742D3661386231326262222C2266726F6E74223A22636174222C226261636B223A224B61747A65227D');
INSERT INTO "notes" VALUES('words','dog-f73e71a0','','dog hund','
',X'7B226B696E64223A226261736963222C226964223A22646F672D6637336537316130222C2266726F6E74223A22646F67222C226261636B223A2248756E64227D');
INSERT INTO "notes" VALUES('German.Strong verbs','go','','go gehen','
',X'7B226B696E64223A226261736963222C226964223A22676F222C2266726F6E74223A22676F222C226261636B223A22676568656E227D');
INSERT INTO "notes" VALUES('German.Strong verbs','see','','see sehen','
',X'7B226B696E64223A227265766572736564222C226964223A22736565222C2266726F6E74223A22736565222C226261636B223A22736568656E227D');
CREATE TABLE pieces (
        scope TEXT NOT NULL, item TEXT NOT NULL, path TEXT NOT NULL, name TEXT NOT NULL, place REAL NOT NULL,
        text TEXT NOT NULL, gone INTEGER NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (item, scope));
INSERT INTO "pieces" VALUES('lessons/own.toml','#whole-ddd9c40767f9','lessons/own.toml','#whole-ddd9c40767f9',0.0,'format = 1
title = "Own"

[[step]]
id = "one"
kind = "prose"
title = "One"
text = "Text."
',0,1798899221425);
INSERT INTO "pieces" VALUES('cards/words.toml','#head','cards/words.toml','#head',-1.0e+18,'',0,1798899221517);
INSERT INTO "pieces" VALUES('words:1d2b16','dog-f73e71a0','cards/words.toml','dog-f73e71a0',1.0,'[[card]]
id = "dog-f73e71a0"
front = "dog"
back = "Hund"

',0,1798899221517);
INSERT INTO "pieces" VALUES('words:b3b5de','cat-6a8b12bb','cards/words.toml','cat-6a8b12bb',0.0,'[[card]]
id = "cat-6a8b12bb"
front = "cat"
back = "Katze"

',0,1798899221590);
INSERT INTO "pieces" VALUES('verbs:75d120','old','cards/verbs.toml','old',2.0,'[[card]]
id = "old"
front = "old"
back = "alt"

',1,1798899221590);
INSERT INTO "pieces" VALUES('cards/verbs.toml','#head','cards/verbs.toml','#head',-1.0e+18,'# irregular ones
title = "German::Verbs"

',1,1798899221597);
INSERT INTO "pieces" VALUES('cards/German.Strong verbs.toml','#head','cards/German.Strong verbs.toml','#head',-1.0e+18,'# irregular ones
title = "German::Strong verbs"

',0,1798899221597);
INSERT INTO "pieces" VALUES('verbs:f507f4','go','cards/German.Strong verbs.toml','go',0.0,'[[card]]
id = "go"
front = "go"
back = "gehen"

',0,1798899221597);
INSERT INTO "pieces" VALUES('verbs:796884','see','cards/German.Strong verbs.toml','see',1.0,'[[card]]
id = "see"
front = "see"
back = "sehen"
kind = "reversed"

',0,1798899221597);
CREATE TABLE revisions (
        scope TEXT NOT NULL, item TEXT NOT NULL, seq INTEGER NOT NULL, action TEXT NOT NULL,
        path TEXT NOT NULL, name TEXT NOT NULL, place REAL NOT NULL, text TEXT NOT NULL,
        fields TEXT NOT NULL, source TEXT NOT NULL, origin TEXT NOT NULL);
INSERT INTO "revisions" VALUES('cards/verbs.toml','#head',1798899221425,'add','cards/verbs.toml','#head',-1.0e+18,'# irregular ones
title = "German::Verbs"

','','','');
INSERT INTO "revisions" VALUES('verbs:f507f4','go',1798899221425,'add','cards/verbs.toml','go',0.0,'[[card]]
id = "go"
front = "go"
back = "gehn"

','','','');
INSERT INTO "revisions" VALUES('verbs:796884','see',1798899221425,'add','cards/verbs.toml','see',1.0,'[[card]]
id = "see"
front = "see"
back = "sehen"
kind = "reversed"

','','','');
INSERT INTO "revisions" VALUES('verbs:75d120','old',1798899221425,'add','cards/verbs.toml','old',2.0,'[[card]]
id = "old"
front = "old"
back = "alt"

','','','');
INSERT INTO "revisions" VALUES('lessons/own.toml','#whole-ddd9c40767f9',1798899221425,'add','lessons/own.toml','#whole-ddd9c40767f9',0.0,'format = 1
title = "Own"

[[step]]
id = "one"
kind = "prose"
title = "One"
text = "Text."
','','','');
INSERT INTO "revisions" VALUES('own','#own-name',0,'seen','cards/own.toml','own',0.0,'','','','');
INSERT INTO "revisions" VALUES('verbs','#own-name',0,'seen','cards/verbs.toml','verbs',0.0,'','','','');
INSERT INTO "revisions" VALUES('cards/words.toml','#head',1798899221517,'add','cards/words.toml','#head',-1.0e+18,'','','','');
INSERT INTO "revisions" VALUES('words:b3b5de','cat-6a8b12bb',1798899221517,'add','cards/words.toml','cat-6a8b12bb',0.0,'[[card]]
id = "cat-6a8b12bb"
front = "cat"
back = "Katse"

','','words.csv','{"seen":"1330ddc72e82","row":"cat-6a8b12bb","deck":"words"}');
INSERT INTO "revisions" VALUES('words:1d2b16','dog-f73e71a0',1798899221517,'add','cards/words.toml','dog-f73e71a0',1.0,'[[card]]
id = "dog-f73e71a0"
front = "dog"
back = "Hund"

','','words.csv','{"seen":"2e9c44cb77ca","row":"dog-f73e71a0","deck":"words"}');
INSERT INTO "revisions" VALUES('words','#own-name',0,'seen','cards/words.toml','words',0.0,'','','','');
INSERT INTO "revisions" VALUES('verbs:f507f4','go',1798899221590,'edit','cards/verbs.toml','go',0.0,'[[card]]
id = "go"
front = "go"
back = "gehen"

','back','','');
INSERT INTO "revisions" VALUES('words:b3b5de','cat-6a8b12bb',1798899221590,'edit','cards/words.toml','cat-6a8b12bb',0.0,'[[card]]
id = "cat-6a8b12bb"
front = "cat"
back = "Katze"

','back','','');
INSERT INTO "revisions" VALUES('verbs:75d120','old',1798899221590,'remove','cards/verbs.toml','old',2.0,'','','','');
INSERT INTO "revisions" VALUES('cards/verbs.toml','#head',1798899221597,'remove','cards/verbs.toml','#head',-1.0e+18,'','','','');
INSERT INTO "revisions" VALUES('cards/German.Strong verbs.toml','#head',1798899221597,'add','cards/German.Strong verbs.toml','#head',-1.0e+18,'# irregular ones
title = "German::Strong verbs"

','','','');
INSERT INTO "revisions" VALUES('verbs:f507f4','go',1798899221597,'move','cards/German.Strong verbs.toml','go',0.0,'','','','');
INSERT INTO "revisions" VALUES('verbs:796884','see',1798899221597,'move','cards/German.Strong verbs.toml','see',1.0,'','','','');
INSERT INTO "revisions" VALUES('German.Strong verbs','#own-name',0,'seen','cards/German.Strong verbs.toml','German.Strong verbs',0.0,'','','','');
CREATE TABLE steps (
        lesson TEXT NOT NULL, id TEXT NOT NULL, opened_seq INTEGER, passed INTEGER, missed INTEGER, answer TEXT,
        PRIMARY KEY (lesson, id));
INSERT INTO "steps" VALUES('own','one',0,1,0,NULL);
CREATE TABLE units (
        name TEXT NOT NULL, language TEXT NOT NULL, stamp TEXT, title TEXT, outline TEXT, problems TEXT,
        PRIMARY KEY (name, language));
INSERT INTO "units" VALUES('own','en','90 1798899221425292362 1798899221425292362','Own','["", [], "", 1000, [["one", false]]]','[]');
INSERT INTO "units" VALUES('words','','117 1798899221590169538 1798899221590169538','words',NULL,'[]');
INSERT INTO "units" VALUES('German.Strong verbs','','165 1798899221598894932 1798899221598894932','German::Strong verbs',NULL,'[]');
CREATE TABLE unwritten (path TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE INDEX events_by_item ON events (scope, item);
CREATE INDEX grades_by_day ON events (day) WHERE kind = 'grade';
CREATE INDEX answers_by_day ON events (day, mode) WHERE kind = 'answer';
CREATE INDEX undos ON events (detail) WHERE kind = 'undo';
CREATE INDEX redatings ON events (detail) WHERE kind = 'redate';
CREATE INDEX revisions_by_item ON revisions (item, scope);
CREATE INDEX moves ON revisions (name) WHERE name != item;
CREATE INDEX aliases ON revisions (item) WHERE action = 'same';
CREATE INDEX pieces_in_order ON pieces (path, gone, place, name);
CREATE INDEX pieces_by_name ON pieces (name, path);
CREATE INDEX kept_by_change ON kept (change);
CREATE INDEX cards_due ON cards (due, interval, buried_until, deck, note, suspended)
        WHERE note IS NOT NULL AND due IS NOT NULL AND NOT suspended;
CREATE INDEX cards_new ON cards (rank, deck, position)
        WHERE note IS NOT NULL AND due IS NULL AND NOT suspended;
CREATE INDEX cards_by_last_day ON cards (last_day);
CREATE INDEX cards_by_note ON cards (deck, note) WHERE note IS NOT NULL;
COMMIT;
PRAGMA user_version = 2;
