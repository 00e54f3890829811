"""What a change to the files does, as its pull request explains it."""
