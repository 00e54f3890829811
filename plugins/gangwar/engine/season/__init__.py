"""What formats share that are played as a season: cycles, stakes and Triumphs."""
