"""The schema, as numbered steps. Add steps at the end, and never change a released one."""

APPLICATION_ID = int.from_bytes(b"QUIZ")

MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE answers (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,   -- random, so that two machines' logs never clash
            given_at TEXT NOT NULL,    -- ISO 8601, with the local offset from UTC
            bank TEXT NOT NULL,
            question TEXT NOT NULL,
            revision INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            response TEXT NOT NULL,    -- JSON; choices by their text, as they may be reordered
            seconds REAL NOT NULL
        )""",
        "CREATE INDEX answers_by_question ON answers (bank, question, revision)",
        """CREATE TRIGGER answers_are_not_changed BEFORE UPDATE ON answers
           BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
        """CREATE TRIGGER answers_are_not_deleted BEFORE DELETE ON answers
           BEGIN SELECT RAISE(ABORT, 'the answer log is append-only'); END""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        """CREATE TABLE exercise_steps (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,   -- random, so that two machines' logs never clash
            taken_at TEXT NOT NULL,    -- ISO 8601, with the local offset from UTC
            exercise TEXT NOT NULL,
            step TEXT NOT NULL,        -- started, failed, passed, skipped, hint or solution
            detail TEXT NOT NULL       -- the starter's SHA-256, the outcome, or the hint's number
        )""",
        """CREATE TRIGGER steps_are_not_changed BEFORE UPDATE ON exercise_steps
           BEGIN SELECT RAISE(ABORT, 'the exercise log is append-only'); END""",
        """CREATE TRIGGER steps_are_not_deleted BEFORE DELETE ON exercise_steps
           BEGIN SELECT RAISE(ABORT, 'the exercise log is append-only'); END""",
    ),
    (
        "ALTER TABLE answers ADD COLUMN confidence TEXT NOT NULL DEFAULT ''",  # sure or guess
        "CREATE INDEX answers_by_day ON answers (substr(given_at, 1, 10))",
        """CREATE TABLE events (
            position INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,   -- random, so that two machines' logs never clash
            at TEXT NOT NULL,          -- ISO 8601, with the local offset from UTC
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,     -- an answer's id, bank/question, or an interview's id
            value TEXT NOT NULL        -- JSON
        )""",
        "CREATE INDEX events_by_kind ON events (kind, subject)",
        """CREATE TRIGGER events_are_not_changed BEFORE UPDATE ON events
           BEGIN SELECT RAISE(ABORT, 'the event log is append-only'); END""",
        """CREATE TRIGGER events_are_not_deleted BEFORE DELETE ON events
           BEGIN SELECT RAISE(ABORT, 'the event log is append-only'); END""",
        """CREATE VIEW standing_answers AS SELECT * FROM answers
           WHERE id NOT IN (SELECT subject FROM events WHERE kind = 'undo')""",
        """CREATE TABLE memories (     -- only a short cut: each follows from its answers
            bank TEXT NOT NULL,
            question TEXT NOT NULL,
            revision INTEGER NOT NULL,
            changes INTEGER NOT NULL DEFAULT 0,
            state TEXT,                -- JSON, or NULL when it has to be worked out again
            PRIMARY KEY (bank, question, revision)
        ) WITHOUT ROWID""",
        """INSERT INTO memories (bank, question, revision)
           SELECT DISTINCT bank, question, revision FROM answers""",
        """CREATE TRIGGER an_answer_outdates_its_memory AFTER INSERT ON answers BEGIN
           INSERT INTO memories (bank, question, revision)
           VALUES (new.bank, new.question, new.revision)
           ON CONFLICT (bank, question, revision) DO UPDATE SET changes = changes + 1, state = NULL;
           END""",
        """CREATE TRIGGER an_undo_outdates_its_memory AFTER INSERT ON events WHEN new.kind = 'undo'
           BEGIN UPDATE memories SET changes = changes + 1, state = NULL
           WHERE (bank, question, revision) IN
               (SELECT bank, question, revision FROM answers WHERE id = new.subject);
           END""",
    ),
]
