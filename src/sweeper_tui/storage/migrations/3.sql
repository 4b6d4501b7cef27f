-- Version 2 gave all of version 1's daily attempts to one player. Their games say whose they were.

UPDATE OR IGNORE daily_attempts SET player = (SELECT name FROM games WHERE uid = daily_attempts.uid)
WHERE uid IN (SELECT uid FROM games);

UPDATE games SET kind = 'practice' WHERE kind = 'ranked' AND uid IN (
    SELECT later.uid FROM daily_attempts AS later JOIN daily_attempts AS first USING (player, day, table_id)
    WHERE later.player = games.name AND (first.started_at_ms, first.uid) < (later.started_at_ms, later.uid)
);

-- Players have an id, and their name is only a label. The id of a player from before is the name they had.

CREATE TABLE players (
    id TEXT PRIMARY KEY NOT NULL CHECK (typeof(id) = 'text'),
    name TEXT NOT NULL CHECK (typeof(name) = 'text'),
    named INTEGER NOT NULL CHECK (named IN (0, 1)),
    guest INTEGER NOT NULL CHECK (guest IN (0, 1))
) WITHOUT ROWID;

CREATE TABLE former_players (
    id TEXT PRIMARY KEY NOT NULL CHECK (typeof(id) = 'text'),
    name TEXT NOT NULL CHECK (typeof(name) = 'text'),
    merged_into TEXT CHECK (typeof(merged_into) IN ('null', 'text'))
) WITHOUT ROWID;

ALTER TABLE games RENAME COLUMN name TO player;

INSERT OR IGNORE INTO players
SELECT player, player, 1, 0 FROM (
    SELECT player FROM games WHERE kind != 'imported' UNION SELECT player FROM logins
    UNION SELECT player FROM saved_games UNION SELECT player FROM daily_attempts UNION SELECT player FROM remembered
    UNION SELECT player FROM puzzle_attempts UNION SELECT player FROM lessons_done
);

-- The unnamed all had one name, so each gets an id from their first game, which their backups hold too.

CREATE TEMP TABLE unnamed AS
SELECT name, 'unnamed ' || name || ' ' || coalesce(
    (SELECT uid FROM games WHERE player = name AND kind != 'imported' ORDER BY id LIMIT 1),
    (SELECT min(uid) FROM saved_games WHERE player = name),
    (SELECT uid FROM lessons_done WHERE player = name ORDER BY at_ms LIMIT 1),
    (SELECT uid FROM puzzle_attempts WHERE player = name ORDER BY at_ms LIMIT 1),
    lower(hex(randomblob(16)))
) AS id
FROM (SELECT name FROM players) WHERE name IN ('Player', '玩家')
    AND name NOT IN (SELECT player FROM logins WHERE chosen UNION SELECT player FROM remembered WHERE key = 'name');

-- Nothing says which games are whose if two logins shared that name, so both are asked who is playing.

DELETE FROM logins WHERE player IN (
    SELECT player FROM logins WHERE login != '' AND player IN (SELECT name FROM unnamed)
    GROUP BY player HAVING count(*) > 1
);

CREATE TEMP TABLE old_logins AS SELECT login, player FROM logins;

DROP TABLE logins;

CREATE TABLE logins (
    login TEXT PRIMARY KEY NOT NULL CHECK (typeof(login) = 'text'),
    player TEXT NOT NULL CHECK (typeof(player) = 'text')
) WITHOUT ROWID;

INSERT INTO logins SELECT login, coalesce(id, player) FROM old_logins LEFT JOIN unnamed ON name = player;

DELETE FROM remembered WHERE key = 'name';

UPDATE games SET player = 'Anonymous'
WHERE kind = 'imported' AND (player = '' OR player IN (SELECT name FROM unnamed));

UPDATE games SET player = (SELECT id FROM unnamed WHERE name = player) WHERE player IN (SELECT name FROM unnamed);

UPDATE saved_games SET player = (SELECT id FROM unnamed WHERE name = player) WHERE player IN (SELECT name FROM unnamed);

UPDATE daily_attempts SET player = (SELECT id FROM unnamed WHERE name = player) WHERE player IN (SELECT name FROM unnamed);

UPDATE remembered SET player = (SELECT id FROM unnamed WHERE name = player) WHERE player IN (SELECT name FROM unnamed);

UPDATE puzzle_attempts SET player = (SELECT id FROM unnamed WHERE name = player) WHERE player IN (SELECT name FROM unnamed);

UPDATE lessons_done SET player = (SELECT id FROM unnamed WHERE name = player) WHERE player IN (SELECT name FROM unnamed);

UPDATE players SET named = 0, id = (SELECT id FROM unnamed WHERE name = players.name) WHERE name IN (SELECT name FROM unnamed);

INSERT OR IGNORE INTO players SELECT DISTINCT player, player, 1, 1 FROM games WHERE kind = 'imported';

-- Deleted games, so that no import brings one back. Version 2 marked them unrankable from just after their end.

CREATE TABLE deleted_games (
    uid TEXT NOT NULL CHECK (typeof(uid) = 'text'),
    played_at_ms INTEGER NOT NULL CHECK (typeof(played_at_ms) = 'integer'),
    PRIMARY KEY (uid, played_at_ms)
) WITHOUT ROWID;

INSERT INTO deleted_games SELECT uid, since_ms - 1 FROM unrankable
WHERE uid NOT IN (SELECT uid FROM games) AND uid NOT IN (SELECT uid FROM saved_games);

-- What a saved game comes back with, and the movement keys that the coach studies.

ALTER TABLE saved_games ADD COLUMN pencil TEXT NOT NULL DEFAULT '' CHECK (typeof(pencil) = 'text');

ALTER TABLE saved_games ADD COLUMN rival BLOB NOT NULL DEFAULT x'' CHECK (typeof(rival) = 'blob');

ALTER TABLE saved_games ADD COLUMN trips BLOB NOT NULL DEFAULT x'' CHECK (typeof(trips) = 'blob');

ALTER TABLE replays ADD COLUMN trips BLOB NOT NULL DEFAULT x'' CHECK (typeof(trips) = 'blob');

DELETE FROM studies;

-- Losses whose verdict came from the judge of an earlier release. Each stands until it is judged again.

CREATE TABLE old_verdicts (uid TEXT PRIMARY KEY NOT NULL CHECK (typeof(uid) = 'text')) WITHOUT ROWID;

INSERT INTO old_verdicts SELECT uid FROM games WHERE avoidable IS NOT NULL;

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
