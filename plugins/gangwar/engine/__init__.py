"""The referee: replays a campaign's files through the rules, into a ledger."""
