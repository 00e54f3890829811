- id: gangwar-check
  name: Referee the campaign
  description: Refuses a commit that leaves the campaign with errors, or adds a located photo.
  entry: gangwar check
  language: python
  # Any change can break a later report, and so can a deletion, which names no file.
  pass_filenames: false
  always_run: true
