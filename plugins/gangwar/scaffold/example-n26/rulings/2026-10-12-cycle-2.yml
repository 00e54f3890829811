date: 2026-10-12
reason: Everyone has played, and filed
cycle: 2
