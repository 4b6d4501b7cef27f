-- `version_4.py` has the parts of this migration that SQL can't do.

-- Whose the replays with each name are. In version 3 the names of players said that.

CREATE TABLE replay_names (
    name_key TEXT PRIMARY KEY NOT NULL CHECK (typeof(name_key) = 'text'),
    player TEXT NOT NULL CHECK (typeof(player) = 'text')
) WITHOUT ROWID;

CREATE INDEX replay_names_by_player ON replay_names (player);

INSERT OR IGNORE INTO replay_names
SELECT name_key(name), id FROM players
WHERE named AND (guest OR id IN (SELECT player FROM games WHERE kind = 'imported'))
ORDER BY guest;

INSERT OR IGNORE INTO replay_names
SELECT name_key(name), merged_into FROM former_players
WHERE merged_into IS NOT NULL AND name NOT IN ('', 'Anonymous')
    AND name_key(name) NOT IN (SELECT name_key(name) FROM players);

ALTER TABLE players ADD COLUMN name_key TEXT NOT NULL DEFAULT '' CHECK (typeof(name_key) = 'text');

UPDATE players SET name_key = name_key(name);

CREATE INDEX players_by_name ON players (name_key);

-- Version 3 gave older players their name as their id. It gains a space and the uid of the first thing that
-- they did, so that namesakes differ, while an old backup mostly gives the same id again.

CREATE TEMP TABLE new_ids (old TEXT PRIMARY KEY, new TEXT);

INSERT OR IGNORE INTO new_ids
SELECT player, player || ' ' || uid FROM (
    SELECT player, uid, 1 AS preference, id AS place FROM games WHERE kind != 'imported'
    UNION ALL SELECT player, uid, 2, 0 FROM saved_games
    UNION ALL SELECT player, uid, 3, at_ms FROM lessons_done
    UNION ALL SELECT player, uid, 3, at_ms FROM puzzle_attempts
    UNION ALL SELECT player, uid, 3, at_ms FROM drill_answers
    UNION ALL SELECT player, uid, 4, id FROM games WHERE kind = 'imported'
    UNION ALL SELECT id, lower(hex(randomblob(16))), 5, 0 FROM players
    UNION ALL SELECT id, lower(hex(randomblob(16))), 5, 0 FROM former_players
)
WHERE length(player) <= 20 -- a name is no longer, and any other id is
ORDER BY preference, place, uid;

UPDATE players SET id = (SELECT new FROM new_ids WHERE old = id) WHERE id IN (SELECT old FROM new_ids);

UPDATE games SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE saved_games SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE daily_attempts SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE puzzle_attempts SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE drill_answers SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE lessons_done SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE remembered SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE logins SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

UPDATE replay_names SET player = (SELECT new FROM new_ids WHERE old = player) WHERE player IN (SELECT old FROM new_ids);

CREATE TEMP TABLE old_former_players AS SELECT id, merged_into FROM former_players;

DROP TABLE former_players;

CREATE TABLE former_players (
    id TEXT PRIMARY KEY NOT NULL CHECK (typeof(id) = 'text'),
    merged_into TEXT CHECK (typeof(merged_into) IN ('null', 'text'))
) WITHOUT ROWID;

CREATE INDEX former_players_by_successor ON former_players (merged_into);

INSERT OR IGNORE INTO former_players
SELECT coalesce((SELECT new FROM new_ids WHERE old = id), id),
    coalesce((SELECT new FROM new_ids WHERE old = merged_into), merged_into)
FROM old_former_players;

-- Deleted games are joined by those that were thrown away, which version 3 only marked as unrankable.

ALTER TABLE deleted_games RENAME TO deleted;

DELETE FROM deleted WHERE (uid, played_at_ms) IN (SELECT uid, played_at_ms FROM games);

INSERT INTO deleted SELECT uid, 0 FROM unrankable
WHERE uid NOT IN (SELECT uid FROM games UNION SELECT uid FROM saved_games UNION SELECT uid FROM deleted);

ALTER TABLE deleted ADD COLUMN lookalike TEXT CHECK (typeof(lookalike) IN ('null', 'text'));

CREATE INDEX deleted_by_lookalike ON deleted (lookalike);

-- One lesson of 0.2.0 taught what is now two.

INSERT OR IGNORE INTO lessons_done (uid, player, lesson, at_ms)
SELECT uid || '/1-2', player, '1-2', at_ms - 1 FROM lessons_done WHERE lesson = 'two-numbers';

UPDATE lessons_done SET lesson = '1-1' WHERE lesson = 'two-numbers';

-- The rating after each answer that 0.2.0 stored. It can't be worked out again, as its rules have changed.

ALTER TABLE puzzle_attempts ADD COLUMN frozen_rating REAL CHECK (frozen_rating BETWEEN 0 AND 100000);
