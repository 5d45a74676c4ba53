"""Speaks as `seethrough.pictures.vision` does, with no model: `stand_in_model.py RECORD MANNER`.

It appends each look to RECORD. Its ranking is a hash of the picture and each candidate.
"""

import sys
from hashlib import sha256
from pathlib import Path

import msgspec

from seethrough.pictures.vision.candidates import candidates
from seethrough.pictures.vision.messages import Failed, Look, Ready, Seen


def command(record, manner="well"):
    record.touch()
    return sys.executable, __file__, str(record), manner


def say(reply):
    print(msgspec.json.encode(reply).decode(), flush=True)


def main(record, manner):
    sys.stdout.reconfigure(encoding="utf-8")
    if manner == "fails_to_load":
        return say(Failed("Cannot load the model."))
    say(Ready())
    if manner == "dies_idle":
        return None
    for line in sys.stdin.buffer:
        with Path(record).open("ab") as file:
            file.write(line)
        if manner == "dies_looking":
            return None
        if manner == "babbles":
            print("Segmentation fault", flush=True)
        look = msgspec.json.decode(line, type=Look)
        answers = [candidate.answer for candidate in candidates(look)]
        answers.sort(key=lambda answer: sha256((look.svg + answer).encode()).digest())
        say(Seen(tuple(answers[:60])))
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
