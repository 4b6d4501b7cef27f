-- Fair rules and grades. A CHECK can't be changed, so the table is made again.

CREATE TEMP TABLE old_tables AS SELECT id, width, height, mines, mode FROM tables;

DROP TABLE tables;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    width INTEGER NOT NULL CHECK (typeof(width) = 'integer' AND width >= 0),
    height INTEGER NOT NULL CHECK (typeof(height) = 'integer' AND height >= 0),
    mines INTEGER NOT NULL CHECK (typeof(mines) = 'integer' AND mines >= 0),
    mode TEXT NOT NULL CHECK (mode IN ('classic', 'no-guess', 'fair', 'daily')),
    grade TEXT NOT NULL DEFAULT '' CHECK (grade IN ('', 'easy', 'medium', 'hard', 'evil')),
    UNIQUE (width, height, mines, mode, grade)
);

INSERT INTO tables (id, width, height, mines, mode) SELECT * FROM old_tables;

ALTER TABLE games ADD COLUMN by_mouse INTEGER CHECK (by_mouse IN (0, 1));

-- Players. All that version 1 kept for one person goes to the remembered name, and the empty login stands
-- for the owner of the file.

CREATE TABLE logins (
    login TEXT PRIMARY KEY NOT NULL CHECK (typeof(login) = 'text'),
    player TEXT NOT NULL CHECK (typeof(player) = 'text'),
    chosen INTEGER NOT NULL CHECK (chosen IN (0, 1))
) WITHOUT ROWID;

INSERT INTO logins
SELECT '', coalesce(remembered_name, last_name, 'Player'), remembered_name IS NOT NULL
FROM (
    SELECT (SELECT value FROM remembered WHERE key = 'name' AND typeof(value) = 'text') AS remembered_name,
        (SELECT name FROM games WHERE kind != 'imported' ORDER BY id DESC LIMIT 1) AS last_name
)
WHERE last_name IS NOT NULL
    OR EXISTS (SELECT 1 FROM remembered UNION ALL SELECT 1 FROM saved_games UNION ALL SELECT 1 FROM daily_attempts);

CREATE TEMP TABLE old_remembered AS SELECT key, value FROM remembered WHERE key != 'name';

DROP TABLE remembered;

CREATE TABLE remembered (
    player TEXT NOT NULL CHECK (typeof(player) = 'text'),
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (player, key)
) WITHOUT ROWID;

INSERT INTO remembered SELECT player, key, value FROM old_remembered, logins;

ALTER TABLE saved_games ADD COLUMN player TEXT NOT NULL DEFAULT '' CHECK (typeof(player) = 'text');

ALTER TABLE saved_games ADD COLUMN undone INTEGER NOT NULL DEFAULT 0 CHECK (typeof(undone) = 'integer' AND undone >= 0);

UPDATE saved_games SET player = (SELECT player FROM logins);

-- Attempts get a time, so that the earliest can win a merge. One that was given up counts from the day's end.

CREATE TEMP TABLE old_attempts AS SELECT day, table_id, uid FROM daily_attempts;

DROP TABLE daily_attempts;

CREATE TABLE daily_attempts (
    uid TEXT NOT NULL CHECK (typeof(uid) = 'text'),
    player TEXT NOT NULL CHECK (typeof(player) = 'text'),
    day TEXT NOT NULL CHECK (day IS date(day, '+0 days')),
    table_id INTEGER NOT NULL REFERENCES tables,
    started_at_ms INTEGER NOT NULL CHECK (typeof(started_at_ms) = 'integer'),
    PRIMARY KEY (uid, player)
) WITHOUT ROWID;

CREATE INDEX attempts_in_order ON daily_attempts (player, day, table_id, started_at_ms);

INSERT OR IGNORE INTO daily_attempts
SELECT uid, logins.player, old_attempts.day, old_attempts.table_id,
    coalesce(played_at_ms - time_ms, saved_at_ms - elapsed_ms, strftime('%s', old_attempts.day, '+1 day') * 1000)
FROM old_attempts LEFT JOIN games USING (uid) LEFT JOIN saved_games USING (uid), logins;

-- Nobody knows since when the games marked so far are unrankable, so their marks change no stored result.

ALTER TABLE unrankable ADD COLUMN since_ms INTEGER NOT NULL DEFAULT 32503680000000 CHECK (typeof(since_ms) = 'integer');

-- Learning. Rows are only ever added, and ratings and schedules are worked out from them.

CREATE TABLE puzzle_attempts (
    uid TEXT PRIMARY KEY NOT NULL CHECK (typeof(uid) = 'text'),
    player TEXT NOT NULL CHECK (typeof(player) = 'text'),
    at_ms INTEGER NOT NULL CHECK (typeof(at_ms) = 'integer' AND at_ms BETWEEN 0 AND 32503680000000),
    puzzle TEXT NOT NULL CHECK (typeof(puzzle) = 'text'),
    origin TEXT NOT NULL CHECK (origin IN ('generated', 'died', 'guessed', 'stalled')),
    pattern TEXT NOT NULL CHECK (typeof(pattern) = 'text'),
    rating INTEGER NOT NULL CHECK (typeof(rating) = 'integer' AND rating BETWEEN 0 AND 10000),
    solved INTEGER NOT NULL CHECK (solved IN (0, 1)),
    time_ms INTEGER NOT NULL CHECK (typeof(time_ms) = 'integer' AND time_ms BETWEEN 0 AND 32503680000000),
    rush TEXT NOT NULL CHECK (typeof(rush) = 'text')
) WITHOUT ROWID;

CREATE INDEX puzzle_attempts_in_order ON puzzle_attempts (player, at_ms);

CREATE TABLE lessons_done (
    uid TEXT PRIMARY KEY NOT NULL CHECK (typeof(uid) = 'text'),
    player TEXT NOT NULL CHECK (typeof(player) = 'text'),
    lesson TEXT NOT NULL CHECK (typeof(lesson) = 'text'),
    at_ms INTEGER NOT NULL CHECK (typeof(at_ms) = 'integer')
) WITHOUT ROWID;

-- What the coach found in each game. It can always be worked out again, so it is never merged.

CREATE TABLE studies (
    game_id INTEGER PRIMARY KEY,
    method INTEGER NOT NULL,
    findings BLOB NOT NULL CHECK (typeof(findings) = 'blob'),
    troubles BLOB NOT NULL CHECK (typeof(troubles) = 'blob')
);

CREATE TRIGGER study_goes_with_game AFTER DELETE ON games BEGIN DELETE FROM studies WHERE game_id = old.id; END;
