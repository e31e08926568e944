-- Format 1.

-- A file's row outlives its history, so that no number is used twice. `state` is JSON.
CREATE TABLE files (id INTEGER PRIMARY KEY, path BLOB NOT NULL UNIQUE, state TEXT NOT NULL);

-- `origin` is JSON. `content` lists chunks, each of which lists the chunks of the bytes.
CREATE TABLE versions (
    file INTEGER NOT NULL,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    origin TEXT NOT NULL,
    hash BLOB NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (file, number)
);

CREATE TABLE chunks (id INTEGER PRIMARY KEY, file INTEGER NOT NULL, hash BLOB NOT NULL, bytes BLOB NOT NULL);
CREATE UNIQUE INDEX chunks_by_hash ON chunks (file, hash);

-- What the user has been asked about a file, and is not asked again.
CREATE TABLE asked (file INTEGER NOT NULL, question TEXT NOT NULL, PRIMARY KEY (file, question));

-- A board's marks and undo steps. `file` is its real path, and `givens` 81 characters in row order.
-- `copies` and `notebook` are JSON.
CREATE TABLE notebooks (
    file TEXT NOT NULL,
    id TEXT NOT NULL,
    givens TEXT NOT NULL,
    time INTEGER NOT NULL,
    copies TEXT NOT NULL,
    notebook TEXT NOT NULL,
    PRIMARY KEY (file, id, givens)
);
CREATE INDEX notebooks_by_givens ON notebooks (givens);

-- The candidates that were struck in version 0.1.0 of either plugin, which knew a board only by its givens.
CREATE TABLE former_marks (
    givens TEXT NOT NULL,
    cell INTEGER NOT NULL,
    digit INTEGER NOT NULL,
    PRIMARY KEY (givens, cell, digit)
) WITHOUT ROWID;
