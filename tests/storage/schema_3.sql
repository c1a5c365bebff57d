-- A database as schema 3 wrote it. Every later release must open it, so never edit it.
PRAGMA application_id = 1364543834;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE answers (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,   -- random, so that two machines' logs never clash
            given_at TEXT NOT NULL,    -- ISO 8601, with the local offset from UTC
            bank TEXT NOT NULL,
            question TEXT NOT NULL,
            revision INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            response TEXT NOT NULL,    -- JSON; choices by their text, as they may be reordered
            seconds REAL NOT NULL
        , confidence TEXT NOT NULL DEFAULT '');
INSERT INTO "answers" VALUES(1,'304db6466e849e93585c6ab92bb62805','2026-03-01T09:30:00.000+01:00','core','cache-elements',1,0,'{"picked": ["`prefetch(n)`"], "typed": ""}',4.5,'');
INSERT INTO "answers" VALUES(2,'d300c5f99ce6c7ab3da3dc657cc7793c','2026-03-01T09:31:00.000+01:00','core','cache-elements',1,1,'{"picked": ["`cache()`"], "typed": ""}',4.5,'');
CREATE TABLE events (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,   -- random, so that two machines' logs never clash
            at TEXT NOT NULL,          -- ISO 8601, with the local offset from UTC
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,     -- an answer's id, bank/question, or an interview's id
            value TEXT NOT NULL        -- JSON
        );
INSERT INTO "events" VALUES(1,'532965cc7c15379f7b56dffd1f25c18f','2026-12-29T05:24:36.030+00:00','note','core/graph-optimizer','{"text": "mind [the] gap", "replaces": []}');
INSERT INTO "events" VALUES(2,'3ff872d4f9602400286033030596a4aa','2026-12-29T05:24:36.382+00:00','flag','core/graph-optimizer','true');
INSERT INTO "events" VALUES(3,'7b397a8ce101aa119e1d7fa159391e8e','2026-12-29T05:25:39.615+00:00','deadline','','{"date": "2027-01-05", "minutes": 30, "set_on": "2026-12-29", "banks": []}');
INSERT INTO "events" VALUES(4,'f464823944244409d9fc28d50bddb3d1','2026-12-29T05:47:21.533+00:00','suspend','core/matmul','true');
CREATE TABLE exercise_steps (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,   -- random, so that two machines' logs never clash
            taken_at TEXT NOT NULL,    -- ISO 8601, with the local offset from UTC
            exercise TEXT NOT NULL,
            step TEXT NOT NULL,        -- started, failed, passed, skipped, hint or solution
            detail TEXT NOT NULL       -- the starter's SHA-256, the outcome, or the hint's number
        );
INSERT INTO "exercise_steps" VALUES(1,'fef804808a0f2ecea73ab5dd337a59a4','2026-12-25T21:38:41.159+00:00','varint','started','9f56e761d79bfdb34304a012586cb04d16b435ef6130091a97702e559260a2f2');
INSERT INTO "exercise_steps" VALUES(2,'725207d71119802b401dec4198d4c849','2026-12-25T21:38:41.160+00:00','varint','failed','wrong');
INSERT INTO "exercise_steps" VALUES(3,'550f9c92fa2fe48343df9b0dcb2b014e','2026-12-25T21:38:41.162+00:00','varint','hint','1');
INSERT INTO "exercise_steps" VALUES(4,'389094c8daed47d363776b50d8f8aae0','2026-12-25T21:38:41.163+00:00','varint','hint','2');
INSERT INTO "exercise_steps" VALUES(5,'55c4eb4dd1250cfd0cd786afb3ea0cd9','2026-12-25T21:38:41.164+00:00','varint','passed','passed');
INSERT INTO "exercise_steps" VALUES(6,'9f8415ddd4c91c4d8d31969585494c26','2026-12-25T21:38:41.166+00:00','prefetch','started','9f56e761d79bfdb34304a012586cb04d16b435ef6130091a97702e559260a2f2');
INSERT INTO "exercise_steps" VALUES(7,'9101bb909a76da737f9dcfca4344e09f','2026-12-25T21:38:41.167+00:00','prefetch','solution','');
INSERT INTO "exercise_steps" VALUES(8,'b8cbcd8a0eff7211958dee4e0ede58ac','2026-12-25T21:38:41.168+00:00','prefetch','skipped','');
CREATE TABLE memories (     -- only a short cut: each follows from its answers
            bank TEXT NOT NULL,
            question TEXT NOT NULL,
            revision INTEGER NOT NULL,
            changes INTEGER NOT NULL DEFAULT 0,
            state TEXT,                -- JSON, or NULL when it has to be worked out again
            PRIMARY KEY (bank, question, revision)
        ) WITHOUT ROWID;
INSERT INTO "memories" VALUES('core','cache-elements',1,0,'["right", "2026-03-01", "2026-03-02", 0.24668918777567272, 6.402115069296838, 1, false]');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','quizapp-light');
CREATE INDEX answers_by_question ON answers (bank, question, revision);
CREATE TRIGGER answers_are_not_changed BEFORE UPDATE ON answers
           BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END;
CREATE TRIGGER answers_are_not_deleted BEFORE DELETE ON answers
           BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END;
CREATE TRIGGER steps_are_not_changed BEFORE UPDATE ON exercise_steps
           BEGIN SELECT RAISE(ABORT, 'the exercise log is append-only'); END;
CREATE TRIGGER steps_are_not_deleted BEFORE DELETE ON exercise_steps
           BEGIN SELECT RAISE(ABORT, 'the exercise log is append-only'); END;
CREATE INDEX answers_by_day ON answers (substr(given_at, 1, 10));
CREATE INDEX events_by_kind ON events (kind, subject);
CREATE TRIGGER events_are_not_changed BEFORE UPDATE ON events
           BEGIN SELECT RAISE(ABORT, 'the event log is append-only'); END;
CREATE TRIGGER events_are_not_deleted BEFORE DELETE ON events
           BEGIN SELECT RAISE(ABORT, 'the event log is append-only'); END;
CREATE VIEW standing_answers AS SELECT * FROM answers
           WHERE id NOT IN (SELECT subject FROM events WHERE kind = 'undo');
CREATE TRIGGER an_answer_outdates_its_memory AFTER INSERT ON answers BEGIN
           INSERT INTO memories (bank, question, revision)
           VALUES (new.bank, new.question, new.revision)
           ON CONFLICT (bank, question, revision) DO UPDATE SET changes = changes + 1, state = NULL;
           END;
CREATE TRIGGER an_undo_outdates_its_memory AFTER INSERT ON events WHEN new.kind = 'undo'
           BEGIN UPDATE memories SET changes = changes + 1, state = NULL
           WHERE (bank, question, revision) IN
               (SELECT bank, question, revision FROM answers WHERE id = new.subject);
           END;
COMMIT;
