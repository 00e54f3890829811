upgrades:
  Specialisations:
    types: Specialist
    after_hire: true
    most: 1
    options:
      Heavy: {subtypes: Heavy, skills: Bulging Biceps, not_for: Subjugator Patrol Officer}
      Gunner: {subtypes: Gunner, skills: Hip-shooting}
      Gunslinger: {subtypes: Gunslinger, skills: Gunfighter, not_for: Subjugator Patrol Officer}
      Scout: {subtypes: Scout, skills: Clamber, not_for: Subjugator Patrol Officer}
      Sniper: {subtypes: Sniper, skills: Precision Shot, not_for: Subjugator Patrol Officer}
      Brawler: {subtypes: Brawler, skills: Berserker}
      Medic: {subtypes: Medic, skills: Medicate}
      Tech: {subtypes: Tech, skills: Munitioneer, not_for: Subjugator Patrol Officer}

  # Options of one list's fighters.
  Generations:
    gangs: Genestealer Cult
    types: [Hybrid Acolyte, Neophyte Hybrid, Hybrid Initiate]
    options:
      Extra Arm: &extra_arm
        {price: 20, aliases: [Early Generation], gear: Clawed arm, weapon_slots: -1, rules: Extra Arm}
  Stig-Shambler options:
    types: Stig-Shambler
    options:
      Twin-linked heavy stubber: {price: 10, replaces: Heavy flamer, gear: Twin-linked heavy stubber}
  Whispers:
    types: [Master of Shadow, Phantom]
    options:
      Master of Whispers: {price: 35, aliases: [Wyrd], subtypes: Wyrd, psyker: [Psychoteric Whispers]}
  Khimerix options:
    types: Khimerix
    options:
      Gaseous eruption breath:
        {price: 25, replaces: Chemical cloud breath, gear: Gaseous eruption breath}
      Razor-sharp talons: {price: 25, replaces: Talons, gear: Razor-sharp talons}
  Zerker options:
    types: Zerker
    options:
      Mutated fists & bone spurs: {price: 45, replaces: Open fists, gear: Mutated fists & bone spurs}
      Stimm-slug stash: {price: 25, gear: Stimm-slug stash}
  Arachni-Rig options:
    types: Arachni-Rig
    options:
      Rad gun: {price: 35, gear: Rad gun, stats: {A: -1}}
      Plasma gun: {price: 75, gear: Plasma gun, stats: {A: -1}}
  Exo-Driller options:
    types: Vartijan Exo-Driller
    options:
      Heavy bolter: {price: 10, replaces: Heavy flamer, gear: Heavy bolter}
  Haunts:
    types: Haunt
    most: 1
    expected: true
    options:
      Psyrender: {subtypes: Wyrd, psyker: {free: 0}, rules: Psyrender}
      Bonecrusher: {subtypes: Wyrd, psyker: {free: 0}, rules: Bonecrusher}
  Sanctioner options:
    types: Sanctioner Pattern Automata
    options:
      Concussion cannon for the claw:
        {price: 25, replaces: Pacifier assault claw, gear: Concussion cannon}
      Concussion cannon for the baton: {price: 25, replaces: Heavy shock baton, gear: Concussion cannon}
      Man-catcher for the claw:
        {price: 10, replaces: Pacifier assault claw, gear: Sanction pattern man-catcher}
      Man-catcher for the baton:
        {price: 10, replaces: Heavy shock baton, gear: Sanction pattern man-catcher}
      Assault ram for the claw:
        {price: 80, replaces: Pacifier assault claw, gear: SLHG pattern assault ram}
      Assault ram for the baton: {price: 80, replaces: Heavy shock baton, gear: SLHG pattern assault ram}
      Choke gas grenades: {price: 50, gear: Choke gas grenades (grenade launcher array)}
      Stun grenades: {price: 15, gear: Stun grenades (grenade launcher array)}
  Tauros options:
    types: Tauros Venator
    options:
      Tauros heavy stubber: {price: 20, replaces: Tauros concussion cannon, gear: Tauros heavy stubber}

  # A corrupted gang: its Leader records the choice.
  Corruption:
    gangs: &corruptible [Cawdor, Delaque, Escher, Goliath, Orlock, Van Saar, Palanite Enforcers]
    types: leader
    most: 1
    shared: true
    options:
      Corrupted by the Blood God: {rules: [Chaos Corrupted, Blessed by the Chaos Gods, The Blood God]}
      Corrupted by the Plague Lord:
        {rules: [Chaos Corrupted, Blessed by the Chaos Gods, The Plague Lord]}
      Corrupted by the Dark Prince:
        {rules: [Chaos Corrupted, Blessed by the Chaos Gods, The Dark Prince]}
      Corrupted by the Architect of Fate:
        {rules: [Chaos Corrupted, Blessed by the Chaos Gods, The Architect of Fate]}
      Genestealer Cult Corrupted: {rules: Genestealer Cult Corrupted}
      Malstrain Corrupted: {rules: Malstrain Corrupted}
  Genestealer Cult Wyrds:
    gangs: *corruptible
    types: leader
    leader_needs: Genestealer Cult Corrupted
    after_hire: true
    options:
      Genestealer Cult Wyrd: {price: 35, subtypes: Wyrd, psyker: [Genestealer Cult Wyrd Powers]}
  Malstrain Wyrds:
    gangs: *corruptible
    types: leader
    leader_needs: Malstrain Corrupted
    after_hire: true
    options:
      Malstrain Wyrd: {price: 35, subtypes: Wyrd, psyker: [Malstrain Wyrd Powers]}
  Corrupted generations:
    gangs: *corruptible
    types: prospect
    leader_needs: Genestealer Cult Corrupted
    options: {Extra Arm: *extra_arm}

  Gang Legacies:
    gangs: Venators
    most: 1
    expected: true
    options:
      Cawdor Legacy:
        list_of: Cawdor
        list_as: Word-Keeper  # The House's list, and not the Redemptionists'.
        types: &house [House Hunt Leader, House Hunt Champion, House Hunter]
      Delaque Legacy: {list_of: Delaque, types: *house}
      Escher Legacy: {list_of: Escher, types: *house}
      Goliath Legacy: {list_of: Goliath, types: *house}
      Orlock Legacy: {list_of: Orlock, types: *house}
      Van Saar Legacy: {list_of: Van Saar, types: *house}
      Ironhead Squat Legacy:
        {list_of: Ironhead Squats, types: [Squat Hunt Leader, Squat Hunt Champion, Squat Hunter]}
      Ogryn Legacy: {list_of: Free Ogryns, types: Ogryn}

  Affiliations:
    gangs: Outcasts
    types: leader
    most: 1
    expected: true
    shared: true
    options:
      Clanless: {rules: Clanless}
      Cawdor Affiliation: {rules: Clan House, only_for: {leader: &cawdor {list_of: Cawdor}, champion: *cawdor}}
      Delaque Affiliation:
        {rules: Clan House, only_for: {leader: &delaque {list_of: Delaque}, champion: *delaque}}
      Escher Affiliation: {rules: Clan House, only_for: {leader: &escher {list_of: Escher}, champion: *escher}}
      Goliath Affiliation:
        {rules: Clan House, only_for: {leader: &goliath {list_of: Goliath}, champion: *goliath}}
      Orlock Affiliation: {rules: Clan House, only_for: {leader: &orlock {list_of: Orlock}, champion: *orlock}}
      Van Saar Affiliation:
        {rules: Clan House, only_for: {leader: &van_saar {list_of: Van Saar}, champion: *van_saar}}
      Mutant: {}
      Aranthian: {only_for: {leader: &aranthian {subtypes: Aranthian}, champion: *aranthian}}
  Mutations:
    gangs: Outcasts
    types: [leader, champion, ganger]
    leader_needs: Mutant
    most: {each: 1, heroes: 2}
    options:
      Void Soul: {price: 15}
      Extra Appendage: {price: 20, stats: {A: 1}, weapon_slots: -1}
      Horrific Appearance: {price: 15, rules: Fearsome}
      Massive Claws: {price: 35, gear: Massive claws}
      Needle Spines: {price: 15, gear: Needle spines}
      Tentacles: {price: 10}
      Toxic Blood: {price: 15}
      Wing Membranes: {price: 20}
  Leader's Archetypes:
    gangs: Outcasts
    types: leader
    most: 1
    expected: true
    shared: true
    options:
      Brawler Archetype:
        aliases: [Brawler]
        only_for:
          leader: {primary: [Combat, Savant], secondary: [Brawn, Cunning]}
          ganger: {primary: [Combat], secondary: [Brawn, Cunning]}
      Gunslinger Archetype:
        aliases: [Gunslinger]
        only_for:
          leader: {primary: [Savant, Shooting], secondary: [Agility, Cunning]}
          ganger: {primary: [Shooting], secondary: [Agility, Cunning]}
      Mastermind Archetype:
        aliases: [Mastermind]
        only_for:
          leader: {primary: [Agility, Savant], secondary: [Combat, Cunning]}
          ganger: {primary: [Agility], secondary: [Brawn, Combat]}
      Survivor Archetype:
        aliases: [Survivor]
        only_for:
          leader: {primary: [Cunning, Savant], secondary: [Agility, Shooting]}
          ganger: {primary: [Cunning], secondary: [Agility, Shooting]}
      Wyrd Archetype:
        aliases: [Wyrd]
        only_for:
          leader: {primary: [Savant], secondary: [Agility, Cunning], subtypes: [Wyrd],
            psyker: {disciplines: Wyrd Powers, free: 0}}
          ganger: {secondary: [Agility, Cunning]}
  Champions' Archetypes:
    gangs: Outcasts
    types: Outcast Champion
    most: 1
    expected: true
    options:
      Brawler Archetype: {aliases: [Brawler], primary: [Brawn, Combat], secondary: [Savant]}
      Gunslinger Archetype: {aliases: [Gunslinger], primary: [Agility, Shooting],
        secondary: [Savant]}
      Mastermind Archetype: {aliases: [Mastermind], primary: [Agility, Combat],
        secondary: [Savant]}
      Survivor Archetype: {aliases: [Survivor], primary: [Agility, Cunning], secondary: [Savant]}
      Wyrd Archetype: {aliases: [Wyrd], primary: [Cunning], secondary: [Savant], subtypes: [Wyrd],
        psyker: {disciplines: Wyrd Powers, free: 0}}

  # A Venator gang ranks four skill sets, and its Leader records the choice.
  Venators' first skill set:
    gangs: Venators
    types: leader
    most: 1
    expected: true
    shared: true
    options:
      Agility first:
        excludes: [Agility second, Agility third, Agility fourth]
        only_for: {leader: {primary: Agility}, champion: {primary: Agility},
          ganger: {primary: Agility}}
      Brawn first:
        excludes: [Brawn second, Brawn third, Brawn fourth]
        only_for: {leader: {primary: Brawn}, champion: {primary: Brawn}, ganger: {primary: Brawn}}
      Combat first:
        excludes: [Combat second, Combat third, Combat fourth]
        only_for: {leader: {primary: Combat}, champion: {primary: Combat},
          ganger: {primary: Combat}}
      Cunning first:
        excludes: [Cunning second, Cunning third, Cunning fourth]
        only_for: {leader: {primary: Cunning}, champion: {primary: Cunning},
          ganger: {primary: Cunning}}
      Savant first:
        excludes: [Savant second, Savant third, Savant fourth]
        only_for: {leader: {primary: Savant}, champion: {primary: Savant},
          ganger: {primary: Savant}}
      Shooting first:
        excludes: [Shooting second, Shooting third, Shooting fourth]
        only_for: {leader: {primary: Shooting}, champion: {primary: Shooting},
          ganger: {primary: Shooting}}
  Venators' second skill set:
    gangs: Venators
    types: leader
    most: 1
    expected: true
    shared: true
    options:
      Agility second:
        excludes: [Agility first, Agility third, Agility fourth]
        only_for: {leader: {primary: Agility}, champion: {primary: Agility},
          ganger: {secondary: Agility}}
      Brawn second:
        excludes: [Brawn first, Brawn third, Brawn fourth]
        only_for: {leader: {primary: Brawn}, champion: {primary: Brawn},
          ganger: {secondary: Brawn}}
      Combat second:
        excludes: [Combat first, Combat third, Combat fourth]
        only_for: {leader: {primary: Combat}, champion: {primary: Combat},
          ganger: {secondary: Combat}}
      Cunning second:
        excludes: [Cunning first, Cunning third, Cunning fourth]
        only_for: {leader: {primary: Cunning}, champion: {primary: Cunning},
          ganger: {secondary: Cunning}}
      Savant second:
        excludes: [Savant first, Savant third, Savant fourth]
        only_for: {leader: {primary: Savant}, champion: {primary: Savant},
          ganger: {secondary: Savant}}
      Shooting second:
        excludes: [Shooting first, Shooting third, Shooting fourth]
        only_for: {leader: {primary: Shooting}, champion: {primary: Shooting},
          ganger: {secondary: Shooting}}
  Venators' third skill set:
    gangs: Venators
    types: leader
    most: 1
    expected: true
    shared: true
    options:
      Agility third:
        excludes: [Agility first, Agility second, Agility fourth]
        only_for: {leader: {secondary: Agility}, champion: {secondary: Agility},
          ganger: {secondary: Agility}}
      Brawn third:
        excludes: [Brawn first, Brawn second, Brawn fourth]
        only_for: {leader: {secondary: Brawn}, champion: {secondary: Brawn},
          ganger: {secondary: Brawn}}
      Combat third:
        excludes: [Combat first, Combat second, Combat fourth]
        only_for: {leader: {secondary: Combat}, champion: {secondary: Combat},
          ganger: {secondary: Combat}}
      Cunning third:
        excludes: [Cunning first, Cunning second, Cunning fourth]
        only_for: {leader: {secondary: Cunning}, champion: {secondary: Cunning},
          ganger: {secondary: Cunning}}
      Savant third:
        excludes: [Savant first, Savant second, Savant fourth]
        only_for: {leader: {secondary: Savant}, champion: {secondary: Savant},
          ganger: {secondary: Savant}}
      Shooting third:
        excludes: [Shooting first, Shooting second, Shooting fourth]
        only_for: {leader: {secondary: Shooting}, champion: {secondary: Shooting},
          ganger: {secondary: Shooting}}
  Venators' fourth skill set:
    gangs: Venators
    types: leader
    most: 1
    expected: true
    shared: true
    options:
      Agility fourth:
        excludes: [Agility first, Agility second, Agility third]
        only_for: {leader: {secondary: Agility}}
      Brawn fourth:
        excludes: [Brawn first, Brawn second, Brawn third]
        only_for: {leader: {secondary: Brawn}}
      Combat fourth:
        excludes: [Combat first, Combat second, Combat third]
        only_for: {leader: {secondary: Combat}}
      Cunning fourth:
        excludes: [Cunning first, Cunning second, Cunning third]
        only_for: {leader: {secondary: Cunning}}
      Savant fourth:
        excludes: [Savant first, Savant second, Savant third]
        only_for: {leader: {secondary: Savant}}
      Shooting fourth:
        excludes: [Shooting first, Shooting second, Shooting third]
        only_for: {leader: {secondary: Shooting}}
