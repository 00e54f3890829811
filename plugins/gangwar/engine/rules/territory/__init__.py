"""Holding territory, and putting it to use."""
