# After `pre-commit install`, a commit that leaves the campaign with errors is refused.
repos:
  - repo: local
    hooks:
      - id: gangwar-check
        name: Referee the campaign
        entry: gangwar check
        language: system
        pass_filenames: false
        always_run: true
