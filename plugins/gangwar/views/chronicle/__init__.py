"""The ledger, as it is told."""
