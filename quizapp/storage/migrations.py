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
]
