"""The Arbitrator's page: the parts of a ruling that no rule asks for, drawn from the schema."""
