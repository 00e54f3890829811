"""Who leads a gang."""
