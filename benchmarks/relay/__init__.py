"""The relay's speed and size, beside Colyseus's. See docs/benchmarks.md."""
