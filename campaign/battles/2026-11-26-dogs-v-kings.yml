date: 2026-11-26
scenario: Ambush
winner: iron-dogs
story: |
  Old Anvil led the Kings down a culvert that everybody else could see was a trap, and Ingot
  did not come back out of it.

  Gorga asked for a word. It lasted two rounds. The old king has taken his hammer and his grudge
  up the road, and is open to offers.
gangs:
  iron-dogs:
    crew: all
    extra_xp: {Dolly: 3, Brakk: 2, Skid: 1}
    rewards: {credits: 80, reputation: 3}
    territory:
      - {steal: Stronghold, from: slag-kings, save: 2, reputation_lost: 1, reputation_gained: 3}
    use:
      - {territory: Mine Workings, workers: [Axle, Tackle, Gasket], roll: [3, 6, 2]}
    actions:
      - {fighter: Brakk, action: Work the Turf, roll: 5}
    hire:
      - {name: Sprocket, type: Cyber-Mastiff, owner: Brakk}
    buy:
      - {item: Boltgun, for: Axle}
      - {item: Frag grenade, for: Skid}
    advances:
      - {fighter: Brakk, take: WS}
      - {fighter: Skid, random: Shooting, roll: 2}
  slag-kings:
    crew: all
    extra_xp: {Tongs: 2}
    injuries:
      - {fighter: Ingot, roll: 64, by: Dolly}
    rewards: {credits: 20}
    actions:
      - {fighter: Tongs, action: Medical Escort, patient: Ingot, fee: 5, roll: 1}
      - {fighter: Old Anvil, action: Work the Turf, roll: 1}
      - {fighter: Gorga, action: Collect Winnings, roll: [5]}
    challenge:
      roll: 3   # Goliaths brawl, whatever the die says
      winner: Gorga
      extra_xp: {Gorga: 2}
      injuries:
        - {fighter: Old Anvil, roll: 15}
      reaction: 4
