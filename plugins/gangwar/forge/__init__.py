"""Git, and the forges that host it."""
