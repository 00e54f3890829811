"""The form before and during a battle. What it records are ordinary answers of the draft."""
