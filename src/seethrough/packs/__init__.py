"""Reads word lists as people really save them, and writes them out again.

A file becomes rows of cells (`plain`, `sheets`), rows become entries (`tables`, `lists`; `trees`
for JSON), and entries become enigmas (`entries`). No step asks anyone anything: it notes its
doubt and takes the best reading, and the file can be read again with other answers.
"""
