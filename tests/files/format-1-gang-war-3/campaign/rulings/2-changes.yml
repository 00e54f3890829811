date: 2027-01-10
reason: Time is short
phase: apotheosis
fixtures: [{date: 2027-01-16, gangs: [queens, dogs], cancelled: true}]
adjust:
  queens: {add: {fighters: [{name: Mox, type: Sister}]}}
transfer: [{fighter: Bo, from: queens, to: dogs, name: Turncoat Bo}]
