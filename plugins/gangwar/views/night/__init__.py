"""What players need at the table, before and during a battle."""
