territories:
  Settlement:
    hideout: true
    boons: {credits: 15, bargain: {who: ganger, discount: 25}}
  Spyrer Base Camp:
    hideout: true
    boons: {credits: 15, rest: Spyrer}
  Bullet Den:
    boons: {credits: 15, bargain: {who: Ammo-Jack, discount: 30, only_one: true}}
    at_stake: Each gang may Reload as a Free action once a round.
  Rogue Doc Shop:
    boons: {credits: 15, bargain: {who: Rogue Doc, discount: 30, only_one: true}}
    at_stake: Assisting a Recovery test adds two Injury dice.
  Mess Shack:
    boons: {credits: 15, bargain: {who: Slopper, discount: 30, only_one: true}}
    at_stake: Everyone has 1 more Leadership.
  Drinking Hole:
    boons: {credits: 15, bargain: {who: Hive Watcher, discount: 30, only_one: true}}
    at_stake: Nobody uses a ranged weapon in the first round.
  Fence Hangout:
    boons: {credits: 15, bargain: {who: Dome Runner, discount: 30, only_one: true}}
    at_stake: {side_job_bonus: D3}
  Bounty Den:
    boons: {credits: 25}
    at_stake: {side_jobs: 2}
  Generatorium:
    boons: {credits: 15, reputation: 1}
    at_stake: Visibility is never limited.
  Corpse Farm:
    boons: {credits: 25}
    at_stake: {per_kill: 10}
  Tunnels:
    boons: {credits: 20}
    at_stake: It is Tunnel Warfare, so nobody climbs walls, stairs or ladders.
  Tech Bazaar:
    boons: {credits: 15, trade_points: 1}
    at_stake: Nobody uses a Blast or Template weapon in the first round.
  Promethium Cache:
    boons: {credits: 15, goods: {Hazard suit: 3}}
    at_stake: Blaze takes hold on a roll that is 1 lower.
  Collapsed Dome:
    boons: {credits: 20}
    at_stake: A natural 1 on an Agility test also costs a Wound, at Lethality 1 and with no save.
  Bone Shrine:
    boons: {credits: 25}
    at_stake: The defender puts a shrine within 6" of the centre. It earns XP as an objective does.
  Mine Workings:
    boons: {credits: 20, goods: {Respirator: 2}}
    at_stake: Visibility is 18".
  Gambling Den:
    boons: {credits: 15, reputation: 1}
    at_stake: Each player may re-roll one die, once.
  Synth Still:
    boons: {credits: 20}
    at_stake: Toxin weapons have 1 more AP.
  Old Ruins:
    boons: {credits: 20}
    at_stake: A target in the open at Long Range saves 1 better.
  Fighting Pit:
    boons: {credits: 25}
    at_stake: Felling or seriously injuring an enemy in close combat earns 1 XP more.
