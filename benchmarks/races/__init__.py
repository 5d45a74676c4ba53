"""The parts of the fairness benchmark, which `benchmarks.fair` runs."""
