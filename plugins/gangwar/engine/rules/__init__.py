"""The rules that every Necromunda campaign shares."""
