date: 2026-10-12
reason: Everyone has played
cycle: 2
