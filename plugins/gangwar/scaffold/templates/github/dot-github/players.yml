## The players whose plain reports merge themselves. Nobody else's do.
## Each line is a `player` as the gang files have it, and that person's numeric id on GitHub.
## The comment on their first pull request gives the id. Be sure that the account is theirs.
# sump-rat: 1234567
