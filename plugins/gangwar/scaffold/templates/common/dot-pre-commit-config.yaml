# After `pre-commit install`, a commit is refused if it leaves the campaign with errors, or adds a
# photo with a location.
repos:
  - repo: local
    hooks:
      - id: gangwar-check
        name: Referee the campaign
        entry: gangwar check
        language: system
        pass_filenames: false
        always_run: true
