"""Reads word lists as people really save them, and writes them out again.

A *line* is one line of a text file. A *row* is a numbered list of cells, from a line (`text`) or
a spreadsheet (`sheets`), and a *table* is rows of several columns. Rows become entries (`tables`,
or `lists` for one column), as JSON does (`json`), and entries become enigmas (`entries`).

No step waits for anyone. It takes the best reading and notes a warning or a question
(`warnings`), and the file can be read again with other answers.
"""
