date: 2027-01-10
gangs:
  queens:
    post_cycle: 1
    actions: [{fighter: Vex, action: Medical Escort, patient: Bo, supplies: 1, roll: 6}]
    everyone_else_trains: true
    pay_ransom: [Kit]
    promote: [{fighter: Mite, specialisation: Medic}]
    hire: [{name: Mox, type: Gang Sister, specialisation: Scout, via: Settlement}]
  coven:
    post_cycle: 1
    actions:
      - {fighter: Wick, action: Ritual Focus}
      - {fighter: Crone, action: Lead Ritual, god: Plague Lord, roll: 9, d3: 2}
  hunt:
    post_cycle: 1
    use: [{territory: Spyrer Base Camp, fighter: Lace}]
  dogs:
    post_cycle: 1
    actions: [{fighter: Brakk, action: Fit Bionics, patient: Tor, cure: [Hobbled]}]
  law:
    post_cycle: 1
    actions: [{fighter: Marshal, action: Develop Tactics}]
    tactics: [42]
  cult:
    post_cycle: 1
    actions:
      - {fighter: Jay, action: Ritual Focus}
      - fighter: Rook
        action: Lead Ritual
        god: Plague Lord
        roll: 2
        spawn: {name: It, rolls: [3, 3, 3, 3, 3, 3, 3]}
