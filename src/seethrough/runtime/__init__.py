"""Brings the pure rules to life: clocks, timers, saving and publishing."""
