"""The report form: the engine's questions, put to a player in the browser."""
