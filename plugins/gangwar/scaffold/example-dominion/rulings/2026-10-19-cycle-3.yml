date: 2026-10-19
reason: The last cycle before Downtime
cycle: 3
