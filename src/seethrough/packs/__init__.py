"""Reads word lists as people really save them, and writes them out again.

Every format comes down to *rows*: numbered lists of cells, each under its heading. A *line* is a
row of one cell, which `separators` may cut into more, and a *table* is rows of several columns.
`text`, `anki`, `sheets`, `documents` (from `markdown` and `word`) and `trees` (from `json` and
`yaml`) find the rows. `layouts`, `tables` and `columns`, or `lists` for one column, make entries of
them, and `entries` makes enigmas of those.

No step waits for anyone. It takes the best reading and notes a warning or a question
(`warnings`), and the file can be read again with other answers.
"""
