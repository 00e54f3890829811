date: 2027-01-30
winner: shades
waive: {rematch: Nobody else came}
gangs:
  shades:
    crew: [Lull, Mum]
    rescued: [Fade]
    actions: [{fighter: Mum, action: Seek Buyer, sell: [Lasgun], roll: [1]}]
    expect: {credits: 1050}  # The Lasgun fetches 15 - 10.
  watch:
    unfinished: true
