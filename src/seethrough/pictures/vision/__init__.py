"""The process that looks at pictures for guessing bots. The server runs it, and never imports it.

Only `model.py` and `painting.py` need the `vision` extra. `kernel/looks.py` has the messages.
"""
