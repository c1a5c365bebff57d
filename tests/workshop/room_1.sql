PRAGMA application_id = 1380929357;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
            position INTEGER PRIMARY KEY,
            at TEXT NOT NULL,          -- ISO 8601, with the local offset from UTC
            kind TEXT NOT NULL,
            value TEXT NOT NULL        -- a JSON object
        );
INSERT INTO "entries" VALUES(1,'2026-12-29T10:49:41.081855+00:00','opened','{"lesson": "mine", "title": "My <i>lesson</i> [/x]", "minutes": 37, "code": "PCQRC"}');
INSERT INTO "entries" VALUES(2,'2026-12-29T10:49:41.088681+00:00','secret','{"secret": "Ann-SimOk-twMDgdRCzP6w"}');
INSERT INTO "entries" VALUES(3,'2026-12-29T10:49:41.088860+00:00','joined','{"learner": "a", "name": "a"}');
INSERT INTO "entries" VALUES(4,'2026-12-29T10:49:41.088914+00:00','joined','{"learner": "b", "name": "=HYPERLINK(\"x\"),<script>"}');
INSERT INTO "entries" VALUES(5,'2026-12-29T10:49:41.088978+00:00','joined','{"learner": "c", "name": "c"}');
INSERT INTO "entries" VALUES(6,'2026-12-29T10:49:41.089082+00:00','asked','{"step": "question kinds/one", "order": [1, 2, 0], "question": {"id": "one", "kind": "output", "prompt": "How many batches does this print?", "code": "import tensorflow as tf\nprint(len(tf.data.Dataset.range(10).batch(4)), \"<b>x[i]</b>\")\n", "explanation": "SECRET explanation", "choices": [["3 <b>x[i]</b>", true, ""], ["2 <b>x[i]</b>", false, "SECRET why two"], ["=4", false, "SECRET why four"]], "answers": []}, "name": "kinds/one", "link": "kinds.yaml/one"}');
INSERT INTO "entries" VALUES(7,'2026-12-29T10:49:41.089175+00:00','moved','{"step": "question kinds/one", "position": 1}');
INSERT INTO "entries" VALUES(8,'2026-12-29T10:49:41.089290+00:00','voted','{"step": "question kinds/one", "vote": 0, "learner": "a", "picked": [0], "typed": ""}');
INSERT INTO "entries" VALUES(9,'2026-12-29T10:49:41.089383+00:00','voted','{"step": "question kinds/one", "vote": 0, "learner": "b", "picked": [1], "typed": ""}');
INSERT INTO "entries" VALUES(10,'2026-12-29T10:49:41.089448+00:00','voted','{"step": "question kinds/one", "vote": 0, "learner": "c", "picked": [1], "typed": ""}');
INSERT INTO "entries" VALUES(11,'2026-12-29T10:49:41.089494+00:00','phase','{"step": "question kinds/one", "phase": "discuss"}');
INSERT INTO "entries" VALUES(12,'2026-12-29T10:49:41.089536+00:00','phase','{"step": "question kinds/one", "phase": "revote"}');
INSERT INTO "entries" VALUES(13,'2026-12-29T10:49:41.089596+00:00','voted','{"step": "question kinds/one", "vote": 1, "learner": "a", "picked": [0], "typed": ""}');
INSERT INTO "entries" VALUES(14,'2026-12-29T10:49:41.089653+00:00','voted','{"step": "question kinds/one", "vote": 1, "learner": "b", "picked": [0], "typed": ""}');
INSERT INTO "entries" VALUES(15,'2026-12-29T10:49:41.089707+00:00','voted','{"step": "question kinds/one", "vote": 1, "learner": "c", "picked": [2], "typed": ""}');
INSERT INTO "entries" VALUES(16,'2026-12-29T10:49:41.089746+00:00','phase','{"step": "question kinds/one", "phase": "run"}');
INSERT INTO "entries" VALUES(17,'2026-12-29T10:49:41.089780+00:00','phase','{"step": "question kinds/one", "phase": "reveal"}');
INSERT INTO "entries" VALUES(18,'2026-12-29T10:49:41.089839+00:00','asked','{"step": "question kinds/many", "order": [0, 2, 1], "question": {"id": "many", "kind": "multiple", "prompt": "Which are even?", "code": "", "explanation": "", "choices": [["two", true, ""], ["four", true, ""], ["five", false, "SECRET"]], "answers": []}, "name": "kinds/many", "link": "kinds.yaml/many"}');
INSERT INTO "entries" VALUES(19,'2026-12-29T10:49:41.089900+00:00','moved','{"step": "question kinds/many", "position": 2}');
INSERT INTO "entries" VALUES(20,'2026-12-29T10:49:41.089979+00:00','voted','{"step": "question kinds/many", "vote": 0, "learner": "a", "picked": [0, 1], "typed": ""}');
INSERT INTO "entries" VALUES(21,'2026-12-29T10:49:41.090061+00:00','voted','{"step": "question kinds/many", "vote": 0, "learner": "b", "picked": [0, 1], "typed": ""}');
INSERT INTO "entries" VALUES(22,'2026-12-29T10:49:41.090100+00:00','phase','{"step": "question kinds/many", "phase": "reveal"}');
INSERT INTO "entries" VALUES(23,'2026-12-29T10:49:41.090132+00:00','set','{"step": "exercise leaking-split", "title": "Stop a split from leaking"}');
INSERT INTO "entries" VALUES(24,'2026-12-29T10:49:41.090160+00:00','moved','{"step": "exercise leaking-split", "position": 6}');
INSERT INTO "entries" VALUES(25,'2026-12-29T10:49:41.090195+00:00','status','{"step": "exercise leaking-split", "learner": "b", "status": "stuck"}');
INSERT INTO "entries" VALUES(26,'2026-12-29T10:49:41.090226+00:00','moved','{"step": "end", "position": 7}');
INSERT INTO "entries" VALUES(27,'2026-12-29T10:49:41.090256+00:00','feedback','{"learner": "b", "text": "@SUM(A1) <script>"}');
COMMIT;
