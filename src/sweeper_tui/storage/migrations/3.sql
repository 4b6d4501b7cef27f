-- Players have an id, and their name is only a label.

CREATE TABLE players (
    id TEXT PRIMARY KEY NOT NULL CHECK (typeof(id) = 'text'),
    name TEXT NOT NULL CHECK (typeof(name) = 'text'),
    named INTEGER NOT NULL CHECK (named IN (0, 1))
) WITHOUT ROWID;

-- Puzzles. Each answer now says what follows from it, so that no screen has to read them all.

ALTER TABLE puzzle_attempts ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0 CHECK (hinted IN (0, 1));

ALTER TABLE puzzle_attempts ADD COLUMN is_first INTEGER NOT NULL DEFAULT 0 CHECK (is_first IN (0, 1));

ALTER TABLE puzzle_attempts ADD COLUMN player_rating REAL CHECK (player_rating BETWEEN 0 AND 100000);

ALTER TABLE puzzle_attempts ADD COLUMN due_at_ms INTEGER CHECK (typeof(due_at_ms) IN ('null', 'integer'));

DROP INDEX IF EXISTS puzzle_attempts_in_order;

CREATE INDEX answers_by_name ON puzzle_attempts (player, puzzle, at_ms, origin, due_at_ms) WHERE puzzle != uid;

UPDATE puzzle_attempts AS answer SET is_first = 1
WHERE rush = '' AND NOT EXISTS (
    SELECT 1 FROM puzzle_attempts
    WHERE player = answer.player AND puzzle = answer.puzzle AND puzzle != uid AND (at_ms, uid) < (answer.at_ms, answer.uid)
);

UPDATE puzzle_attempts AS answer SET due_at_ms = at_ms + 60000 * (
    SELECT CASE
        WHEN count(*) >= 3 AND answer.time_ms <= 2000 + 5 * answer.rating THEN NULL
        ELSE CASE count(*) WHEN 0 THEN 1 WHEN 1 THEN 10 WHEN 2 THEN 1440 WHEN 3 THEN 3 * 1440
            WHEN 4 THEN 7 * 1440 WHEN 5 THEN 21 * 1440 ELSE 60 * 1440 END
    END
    FROM puzzle_attempts -- the right answers since the last wrong one
    WHERE player = answer.player AND puzzle = answer.puzzle AND puzzle != uid AND at_ms <= answer.at_ms AND at_ms > (
        SELECT coalesce(max(at_ms), -1) FROM puzzle_attempts
        WHERE player = answer.player AND puzzle = answer.puzzle AND puzzle != uid AND at_ms <= answer.at_ms AND NOT solved
    )
)
WHERE origin != 'generated';

CREATE INDEX first_answers ON puzzle_attempts (player, at_ms) WHERE is_first;

CREATE INDEX first_answers_by_pattern ON puzzle_attempts (player, pattern, at_ms) WHERE is_first;

CREATE INDEX rush_answers ON puzzle_attempts (player, rush, solved, rating, at_ms) WHERE rush != '';

-- The moves of each game that give a puzzle. They can always be found again, so they are never merged.

CREATE TABLE game_puzzles (
    game_id INTEGER PRIMARY KEY,
    moments TEXT NOT NULL CHECK (typeof(moments) = 'text')
);

CREATE TRIGGER game_puzzles_go_with_game AFTER DELETE ON games BEGIN DELETE FROM game_puzzles WHERE game_id = old.id; END;

-- Answers in the course's drills. Like the other logs of learning, its rows never change.

CREATE TABLE drill_answers (
    uid TEXT PRIMARY KEY NOT NULL CHECK (typeof(uid) = 'text'),
    player TEXT NOT NULL CHECK (typeof(player) = 'text'),
    unit TEXT NOT NULL CHECK (typeof(unit) = 'text'),
    at_ms INTEGER NOT NULL CHECK (typeof(at_ms) = 'integer' AND at_ms BETWEEN 0 AND 32503680000000),
    solved INTEGER NOT NULL CHECK (solved IN (0, 1)),
    time_ms INTEGER NOT NULL CHECK (typeof(time_ms) = 'integer' AND time_ms BETWEEN 0 AND 32503680000000)
) WITHOUT ROWID;

CREATE INDEX drill_answers_by_unit ON drill_answers (player, unit, at_ms);

-- The par of each won game that has been charted. It can always be worked out again, so it is never merged.

CREATE TABLE pars (
    game_id INTEGER PRIMARY KEY,
    clicks INTEGER NOT NULL CHECK (typeof(clicks) = 'integer' AND clicks > 0)
);

CREATE TRIGGER par_goes_with_game AFTER DELETE ON games BEGIN DELETE FROM pars WHERE game_id = old.id; END;
