"""Decides whether a typed guess is the answer."""

from seethrough.judge.verdict import Verdict, judge

__all__ = ["Verdict", "judge"]
