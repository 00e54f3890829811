"""A campaign's files, put in order and refereed."""
