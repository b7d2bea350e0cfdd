-- Save format 3. SQLite keeps the comments inside each statement, so `.schema` shows them.

CREATE TABLE rounds (               -- Every round that has ended or been left.
    number    INTEGER PRIMARY KEY,  -- The order in which they were filed.
    id        INTEGER NOT NULL UNIQUE,
    game      TEXT NOT NULL,
    mode      TEXT NOT NULL,
    result    TEXT NOT NULL,        -- won, lost, drawn, unranked, hosted or unfinished.
    ended_at  INTEGER NOT NULL,     -- In Unix seconds.
    label     TEXT NOT NULL,        -- The word, the number, or the score and the players.
    count     INTEGER NOT NULL,     -- Misses, guesses or points.
    list      TEXT NOT NULL,        -- The title of the word list, if there is one.
    hinted    INTEGER NOT NULL,
    missed    INTEGER NOT NULL,     -- 1 for a word that a class did not find.
    daily     TEXT,                 -- Which daily it was, as '2026-12-25 en'.
    trail     TEXT,                 -- How the daily went, in signs that give nothing away.
    withdrawn INTEGER NOT NULL DEFAULT 0,  -- 1 if it has been taken out of the record.
    round     TEXT NOT NULL         -- JSON: its setup and its moves.
);
CREATE INDEX rounds_by_mode ON rounds (game, mode);
CREATE INDEX rounds_by_result ON rounds (game, result);
CREATE INDEX dailies ON rounds (number) WHERE daily IS NOT NULL;

CREATE VIEW matches AS              -- The club's matches, for people to query.
SELECT number,
       datetime(ended_at, 'unixepoch', 'localtime') AS ended,
       (SELECT group_concat(value, ' / ') FROM json_each(round, '$.setup.teams[0]')) AS side_1,
       (SELECT group_concat(value, ' / ') FROM json_each(round, '$.setup.teams[1]')) AS side_2,
       json_extract(round, '$.setup.name') AS format,
       substr(label, 1, instr(label, ' · ') - 1) AS score,
       result <> 'unfinished' AS finished
FROM rounds
WHERE game = 'tennis' AND mode = 'umpire' AND NOT withdrawn AND json_valid(round);

CREATE TABLE totals (               -- Kept by triggers, so that a start need not count the rounds.
    game   TEXT NOT NULL,
    result TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    PRIMARY KEY (game, result)
) WITHOUT ROWID;
CREATE TRIGGER count_filed AFTER INSERT ON rounds BEGIN
    INSERT INTO totals VALUES (new.game, new.result, NOT new.withdrawn)
    ON CONFLICT (game, result) DO UPDATE SET rounds = rounds + excluded.rounds;
END;
CREATE TRIGGER count_changed AFTER UPDATE ON rounds BEGIN
    UPDATE totals SET rounds = rounds - (NOT old.withdrawn) WHERE game = old.game AND result = old.result;
    INSERT INTO totals VALUES (new.game, new.result, NOT new.withdrawn)
    ON CONFLICT (game, result) DO UPDATE SET rounds = rounds + excluded.rounds;
END;
CREATE TRIGGER count_deleted AFTER DELETE ON rounds BEGIN
    UPDATE totals SET rounds = rounds - (NOT old.withdrawn) WHERE game = old.game AND result = old.result;
END;

CREATE TABLE paused (               -- Games that are not finished, including those in play now.
    number  INTEGER PRIMARY KEY,    -- The highest had the latest move.
    id      INTEGER NOT NULL UNIQUE,
    game    TEXT NOT NULL,          -- As on the menu, or 'daily' or 'challenge'.
    mode    TEXT NOT NULL,
    daily   TEXT,
    waits   INTEGER NOT NULL,       -- 1 for a run, a lesson or a match, which no other game ends.
    process INTEGER,                -- The window that had it last. NULL once another game has taken its place.
    options TEXT NOT NULL,          -- JSON: what it was dealt under.
    series  TEXT,                   -- JSON: the run, lesson or tally that it is part of.
    round   TEXT NOT NULL           -- JSON: its setup and its moves, or null between two rounds.
);

CREATE TABLE cards (                -- What Learn knows of each word.
    word       TEXT NOT NULL,       -- In small letters.
    meaning    TEXT NOT NULL,       -- Its clue, in small letters. '*' if it is from format 2, which kept none.
    flipped    INTEGER NOT NULL,    -- 1 if the list was flipped.
    stability  REAL,                -- FSRS's two measures. They and the dates are NULL for a word that is new.
    difficulty REAL,
    met        TEXT,                -- The dates on which it was a new word, was last played, and comes next.
    seen       TEXT,
    due        TEXT,
    suspended  INTEGER NOT NULL,
    turn       INTEGER NOT NULL,    -- The highest was written last.
    PRIMARY KEY (word, meaning, flipped)
) WITHOUT ROWID;
CREATE INDEX cards_by_turn ON cards (turn);

CREATE TABLE card_lists (           -- The lists that a card was graded in, by which an edited entry finds it again.
    list    TEXT NOT NULL,          -- Its name in the config, or its path.
    flipped INTEGER NOT NULL,
    word    TEXT NOT NULL,
    meaning TEXT NOT NULL,
    part    TEXT NOT NULL,          -- Empty if the whole list was played.
    PRIMARY KEY (list, flipped, word, meaning, part)
) WITHOUT ROWID;

CREATE TABLE scores (               -- Runs that reached the top ten.
    number   INTEGER PRIMARY KEY,
    id       INTEGER NOT NULL UNIQUE,  -- The run's.
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    points   INTEGER NOT NULL,
    solved   INTEGER NOT NULL,
    level    INTEGER NOT NULL,         -- 0 for a run from before there were acts and levels.
    ended_at INTEGER NOT NULL
);

CREATE TABLE choices (              -- What was chosen on the menu, and the lists that were opened or pasted there.
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL             -- JSON. For an option: the choice, and what the config said at the time.
);

CREATE TABLE progress (             -- The place in each list and on the tour, tallies, and the latest lessons.
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL             -- JSON.
);

CREATE TABLE unreadable (           -- Choices and progress that could not be read, moved here to make room.
    name  TEXT,
    value
);

CREATE TABLE imported (             -- The files of earlier formats that are in here, so that none is taken twice.
    file        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (file, fingerprint)
) WITHOUT ROWID;
