-- Released in 0.1.0. Never edit it.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    width INTEGER NOT NULL CHECK (typeof(width) = 'integer' AND width BETWEEN 0 AND 32503680000000),
    height INTEGER NOT NULL CHECK (typeof(height) = 'integer' AND height BETWEEN 0 AND 32503680000000),
    mines INTEGER NOT NULL CHECK (typeof(mines) = 'integer' AND mines BETWEEN 0 AND 32503680000000),
    mode TEXT NOT NULL CHECK (mode IN ('classic', 'no-guess', 'daily')),
    UNIQUE (width, height, mines, mode)
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables,
    uid TEXT NOT NULL CHECK (typeof(uid) = 'text') UNIQUE,
    kind TEXT NOT NULL CHECK (kind IN ('ranked', 'practice', 'imported')),
    name TEXT NOT NULL CHECK (typeof(name) = 'text'),
    played_at_ms INTEGER NOT NULL CHECK (typeof(played_at_ms) = 'integer' AND played_at_ms BETWEEN 0 AND 32503680000000),
    won INTEGER NOT NULL CHECK (typeof(won) = 'integer' AND won BETWEEN 0 AND 1),
    time_ms INTEGER NOT NULL CHECK (typeof(time_ms) = 'integer' AND time_ms BETWEEN 0 AND 32503680000000),
    bbbv INTEGER NOT NULL CHECK (typeof(bbbv) = 'integer' AND bbbv BETWEEN 0 AND 32503680000000),
    bbbv_solved INTEGER NOT NULL CHECK (typeof(bbbv_solved) = 'integer' AND bbbv_solved BETWEEN 0 AND 32503680000000),
    left_clicks INTEGER NOT NULL CHECK (typeof(left_clicks) = 'integer' AND left_clicks BETWEEN 0 AND 32503680000000),
    right_clicks INTEGER NOT NULL CHECK (typeof(right_clicks) = 'integer' AND right_clicks BETWEEN 0 AND 32503680000000),
    double_clicks INTEGER NOT NULL CHECK (typeof(double_clicks) = 'integer' AND double_clicks BETWEEN 0 AND 32503680000000),
    avoidable INTEGER CHECK (avoidable IN (0, 1))
);

CREATE INDEX games_by_date ON games (played_at_ms);

CREATE INDEX games_by_table
    ON games (table_id, kind, played_at_ms, id, name, won, avoidable, time_ms);

CREATE INDEX games_by_time ON games (table_id, kind, won, time_ms, played_at_ms, id, name);

CREATE INDEX games_by_player ON games (table_id, kind, name);

CREATE TABLE replays (
    game_id INTEGER PRIMARY KEY REFERENCES games,
    field BLOB NOT NULL CHECK (typeof(field) = 'blob'),
    moves BLOB NOT NULL CHECK (typeof(moves) = 'blob')
);

CREATE TABLE saved_games (
    uid TEXT NOT NULL CHECK (typeof(uid) = 'text') PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    day TEXT CHECK (day IS date(day, '+0 days')),
    cursor_row INTEGER NOT NULL CHECK (typeof(cursor_row) = 'integer' AND cursor_row BETWEEN 0 AND 32503680000000),
    cursor_column INTEGER NOT NULL CHECK (typeof(cursor_column) = 'integer' AND cursor_column BETWEEN 0 AND 32503680000000),
    elapsed_ms INTEGER NOT NULL CHECK (typeof(elapsed_ms) = 'integer' AND elapsed_ms BETWEEN 0 AND 32503680000000),
    saved_at_ms INTEGER NOT NULL CHECK (typeof(saved_at_ms) = 'integer' AND saved_at_ms BETWEEN 0 AND 32503680000000),
    field BLOB NOT NULL CHECK (typeof(field) = 'blob'),
    moves BLOB NOT NULL CHECK (typeof(moves) = 'blob')
);

CREATE TABLE unrankable (uid TEXT NOT NULL CHECK (typeof(uid) = 'text') PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE daily_attempts (
    day TEXT NOT NULL CHECK (day IS date(day, '+0 days')),
    table_id INTEGER NOT NULL REFERENCES tables,
    uid TEXT NOT NULL CHECK (typeof(uid) = 'text'),
    PRIMARY KEY (day, table_id)
) WITHOUT ROWID;

CREATE TABLE remembered (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL) WITHOUT ROWID;

PRAGMA application_id = 1400336498;
