"""How fast each way in is. Run `python -m benchmarks --help`."""
