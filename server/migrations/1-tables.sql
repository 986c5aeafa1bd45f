CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE
);

CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The path of its table, such as reko/daily/2027-01-03.
    contest TEXT NOT NULL,
    score BIGINT NOT NULL,
    -- Lower is better. It is the time, or the score negated.
    standing BIGINT NOT NULL,
    received_ms BIGINT NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE,
    replay TEXT NOT NULL
);
CREATE INDEX runs_by_contest ON runs (contest, player, standing, received_ms, id);
CREATE INDEX runs_by_player ON runs (player);

-- Whoever first sent a run that begins so. It stops a copy whose end has been changed.
CREATE TABLE beginnings (
    fingerprint TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX beginnings_by_player ON beginnings (player);

CREATE TABLE members (
    code_hash TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (code_hash, player)
);
CREATE INDEX members_by_player ON members (player);
