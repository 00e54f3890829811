scenario_choice: The Arbitrator's choice comes first, then any that a gang can force, then agreement.

scenarios:
  # Its author's crews and rewards are not to be had.
  Turf Struggle: {needs: no territory}
