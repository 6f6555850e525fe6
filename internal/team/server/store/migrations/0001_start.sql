-- Both databases run these statements as they stand. Times are microseconds since 1970, and 0 means never.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE signing_keys (
    id      TEXT PRIMARY KEY,
    private TEXT NOT NULL,
    created BIGINT NOT NULL,
    retires BIGINT NOT NULL
);

CREATE TABLE members (
    name    TEXT PRIMARY KEY,
    role    TEXT NOT NULL,
    created BIGINT NOT NULL
);

CREATE TABLE tokens (
    id      TEXT PRIMARY KEY,
    hash    TEXT NOT NULL UNIQUE,
    kind    TEXT NOT NULL,
    member  TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    name    TEXT NOT NULL,
    created BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    used    BIGINT NOT NULL
);

CREATE TABLE policies (
    version      BIGINT PRIMARY KEY,
    author       TEXT NOT NULL,
    note         TEXT NOT NULL,
    created      BIGINT NOT NULL,
    repositories TEXT NOT NULL,
    text         TEXT NOT NULL
);

CREATE TABLE approvals (
    id          TEXT PRIMARY KEY,
    state       TEXT NOT NULL,
    device      TEXT NOT NULL,
    device_name TEXT NOT NULL,
    member      TEXT NOT NULL,
    created     BIGINT NOT NULL,
    expires     BIGINT NOT NULL,
    answered_by TEXT NOT NULL,
    message     TEXT NOT NULL,
    ask         TEXT NOT NULL
);
CREATE INDEX approvals_waiting ON approvals (state, expires, device, id);
CREATE INDEX approvals_by_time ON approvals (created);

-- An entry is named by its time as well as its id, so that new ones land at the end of every index.
CREATE TABLE entries (
    time    BIGINT NOT NULL,
    id      TEXT NOT NULL,
    member  TEXT NOT NULL,
    verdict TEXT NOT NULL,
    words   TEXT NOT NULL,
    device  TEXT NOT NULL,
    home    TEXT NOT NULL,
    body    TEXT NOT NULL,
    PRIMARY KEY (time, id)
);
CREATE INDEX entries_by_member ON entries (member, time, id);
CREATE INDEX entries_by_verdict ON entries (verdict, time, id);

-- The chart's figures. The member '' stands for the whole team.
CREATE TABLE counts (
    member  TEXT NOT NULL,
    hour    BIGINT NOT NULL,
    verdict TEXT NOT NULL,
    count   BIGINT NOT NULL,
    PRIMARY KEY (member, hour, verdict)
);
