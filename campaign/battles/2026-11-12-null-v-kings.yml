date: 2026-11-12
scenario: Stand-off
winner: slag-kings
story: |
  Null Set calculated that no one could cross forty yards of open ground under that much fire.
  Nobody had shown Gorga the working. Henry fetched 55 credits from the Guilders.
gangs:
  slag-kings:
    crew: all
    extra_xp: {Gorga: 3, Bellows: 1}
    injuries:
      - {fighter: Clinker, roll: 23, by: Ohm}
    rewards: {credits: 50, reputation: 2}
    territory:
      - {gain: Stronghold, reputation_gained: 2}
    actions:
      - {fighter: Tongs, action: Sell to the Guilders, captives: [Henry]}
      - {fighter: Old Anvil, action: Work the Turf, roll: 4}
      - {fighter: Gorga, action: Collect Winnings, roll: [1]}
    hire:
      - {name: Biscuit, type: Sumpkroc, owner: Gorga}
    buy:
      - {item: Boltgun, for: Dross}
    advances:
      - {fighter: Clinker, take: BS}
  null-set:
    crew: all
    extra_xp: {Ohm: 1}
    injuries:
      - {fighter: Henry, roll: 55, escape: 4, by: Gorga}
    rewards: {credits: 30}
    use:
      - {territory: Toll Bridge, d6: 4, d3: 1}
    actions:
      - {fighter: Lumen, action: Work the Turf, roll: 5}
    advances:
      - {fighter: Ohm, take: Cl}
      - {fighter: Zero, roll: 3, take: BS}
    challenge: {roll: 6, challenger: Ohm}   # he files a minority report
