"""The keys that belong to one kind of campaign."""
