upgrades:
  Goliath origins:
    gangs: Goliath
    types: &standard [leader, champion, prospect, specialist, ganger, juve]
    most: 1
    default: Vatborn
    options:
      Vatborn: {}
      Natborn: {price: 20, stats: {Cl: -1, Wil: 1, Int: 2}, rules: Physical Perfection}
      Unborn: {price: 10, rules: Outsider}
  Vatborn gene-smithing:
    gangs: Goliath
    types: *standard
    needs: Vatborn
    most: {each: 1, heroes: 2}
    options:
      Corrupted Slug: {price: -5, stats: {Ld: -1, Wil: -1, Int: -1}}
      Dermal Hardening: {price: 10, stats: {T: 1}}
      Fearless But Foolish: {price: 5, stats: {Cl: 1, Int: -1}}
      Genetic Ancient: {price: 10, stats: {Ld: 1, Wil: 1, Int: 1}}
      Hardened Immune System: {price: 5}
      Hyper Healing: {price: 15}
      Nerve Burnout: {price: -5, stats: {Cl: -1}}
      Overdeveloped Musculature: {price: 5, stats: {S: 1, I: -1}}
      Reduced Bone Density: {price: -10, choose: {steps: -1, among: [S, T]}}
      Terminal Biology: {price: -10}
      Thermal Resistance: {price: 10}
  Natborn gene-smithing:
    gangs: Goliath
    types: *standard
    needs: Natborn
    most: {each: 1, heroes: 2}
    options:
      Adaptive Biology: {price: 10}
      Adaptive Mind: {price: 5}
      Alpha's Lineage: {price: 20, primary: Leadership}
      Enhanced Stamina: {price: 20}
      Iron Flesh: {price: 10, stats: {W: 1}}
      Over-Engineered: {price: -10, excludes: Redundant Organs}
      Prime Specimen: {price: 10, choose: 1}
      Rapid Muscle Growth: {price: 5}
      Redundant Organs: {price: 15, excludes: Over-Engineered}
      The Tyrant's Own: {price: 20, types: leader, choose: [1, 1], aliases: Tyrant's Own}
      Tyrant's Pride: {price: -20, types: leader}
  Unborn gene-smithing:
    gangs: Goliath
    types: *standard
    needs: Unborn
    most: {each: 1, heroes: 2}
    options:
      Data-Slug Overlay: {price: -10}
      Doc's Experiment: {price: 5, choose: {steps: [1, -1], among: [M, S, T, W]}}
      Doc's Failure: {price: -10, choose: {steps: [-1, -1], among: [M, S, T, W]}}
      Genetic Outsider: {price: -5, types: [leader, Forge Boss]}
      Malformed: {price: 5, stats: {S: 1, I: -1}}
      Proto Goliath: {price: -10, stats: {M: 1, S: -1, T: -1, Cl: -2, Wil: 1, Int: 2}}
      Scar Tissue: {price: 10}
      Stimm Implant: {price: 5}
      Survivor: {price: 10}
      Two Lives: {price: 5}
      Unique Organ Transplant: {price: -10}
  Unborn skill set:
    gangs: Goliath
    types: *standard
    needs: Unborn
    most: 1
    options: &primary
      Primary Agility: {primary: Agility}
      Primary Brawn: {primary: Brawn}
      Primary Combat: {primary: Combat}
      Primary Cunning: {primary: Cunning}
      Primary Ferocity: {primary: Ferocity}
      Primary Savant: {primary: Savant}
      Primary Shooting: {primary: Shooting}

  Paths of Faith:
    gangs: Cawdor
    types: leader
    most: 1
    shared: true
    options:
      Path of the Doomed: {}
      Path of the Faithful: {}
      Path of the Fanatic: {}
      Path of the Prophet: {}
      Path of the Redeemer: {}

  Psychoteric Whispers:
    gangs: Delaque
    types: &heroes [leader, champion]
    advance: {xp: 7, value: 30}
    options:
      Psychoteric Whispers:
        price: 30
        aliases: [Psyker, Psychoteric Mastery]
        psyker: [Madness, Delusion, Darkness]
        rules: [Psychoteric Mastery, Non-sanctioned Psyker]

  Legendary Names:
    gangs: Orlock
    types: *standard
    most: {each: 2, heroes: 3}
    at_hire: {each: 0, heroes: 1}
    advance: {xp: 6, rolled_xp: 3, value: 5}
    options:
      Iron Hard: {}
      Bullet Dodger: {}
      Badzone Legend: {}
      Promethium-proof Killer: {}
      Slippery Scummer: {}
      Blade Breaker: {}
      Bigman: {}
      Lucky: {}
      Impressive Scars: {}
      Too Pretty for Primus: {}
      Iron Stare: {}
      Rock Steady: {}
      One Punch: {}
      Bullet Lord: {}
      Two-guns: {}
      Chancer: {}
      Headshot: {}
      One Shot: {}

  Cranial Cyberteknika:
    gangs: Van Saar
    types: *standard
    most: 1
    at_hire: {each: 0, heroes: 1}
    after_hire: true
    price_percent: {Archeotek: 50}
    repairs: {stats: [Ld, Cl, Wil, Int], most: 2}
    options:
      Cranial Alpha: {price: 30, free_for: Archeotek, aliases: Cranial Cyberteknika (Alpha)}
      Cranial Gamma: {price: 40, aliases: Cranial Cyberteknika (Gamma)}
      Cranial Omega: {price: 75, aliases: Cranial Cyberteknika (Omega)}
  Ocular Cyberteknika:
    gangs: Van Saar
    types: *standard
    most: 1
    at_hire: {each: 0, heroes: 1}
    after_hire: true
    price_percent: {Archeotek: 50}
    repairs: BS
    options:
      Ocular Alpha: {price: 50, free_for: Archeotek, aliases: Ocular Cyberteknika (Alpha)}
      Ocular Gamma: {price: 85, aliases: Ocular Cyberteknika (Gamma)}
      Ocular Omega: {price: 105, aliases: Ocular Cyberteknika (Omega)}
  Sindextrous Cyberteknika:
    gangs: Van Saar
    types: *standard
    most: 1
    at_hire: {each: 0, heroes: 1}
    after_hire: true
    price_percent: {Archeotek: 50}
    repairs: WS
    options:
      Sindextrous Alpha: {price: 50, free_for: Archeotek, aliases: Sindextrous Cyberteknika (Alpha)}
      Sindextrous Gamma: {price: 75, aliases: Sindextrous Cyberteknika (Gamma)}
      Sindextrous Omega: {price: 125, aliases: Sindextrous Cyberteknika (Omega)}
  Motive Cyberteknika:
    gangs: Van Saar
    types: *standard
    most: 1
    at_hire: {each: 0, heroes: 1}
    after_hire: true
    price_percent: {Archeotek: 50}
    repairs: M
    options:
      Motive Alpha: {price: 35, free_for: Archeotek, aliases: Motive Cyberteknika (Alpha)}
      Motive Gamma: {price: 65, aliases: Motive Cyberteknika (Gamma)}
      Motive Omega: {price: 100, aliases: Motive Cyberteknika (Omega)}
  Torsonic Cyberteknika:
    gangs: Van Saar
    types: *standard
    most: 1
    at_hire: {each: 0, heroes: 1}
    after_hire: true
    price_percent: {Archeotek: 50}
    repairs: S
    options:
      Torsonic Alpha: {price: 50, free_for: Archeotek, aliases: Torsonic Cyberteknika (Alpha)}
      Torsonic Gamma: {price: 75, aliases: Torsonic Cyberteknika (Gamma)}
      Torsonic Omega: {price: 150, aliases: Torsonic Cyberteknika (Omega)}
  Vascular Cyberteknika:
    gangs: Van Saar
    types: *standard
    most: 1
    at_hire: {each: 0, heroes: 1}
    after_hire: true
    price_percent: {Archeotek: 50}
    repairs: T
    options:
      Vascular Alpha: {price: 40, free_for: Archeotek, aliases: Vascular Cyberteknika (Alpha)}
      Vascular Gamma: {price: 80, aliases: Vascular Cyberteknika (Gamma)}
      Vascular Omega: {price: 130, aliases: Vascular Cyberteknika (Omega)}

  Subjugators:
    gangs: Palanite Enforcers
    types: [leader, champion, specialist, ganger]
    options:
      Subjugator:
        price: 10
        replaces: Flak armour
        gear: Layered flak armour
        reserves: [Subjugation grenade launcher, Heavy concussion ram, SLHG assault ram,
          Vigilance assault shield, Hardened layered flak armour]
        bars: [Enforcer boltgun, Combat shotgun, Concussion carbine, Sniper rifle,
          Hardened flak armour, Infra-sight]

  Hybrid generations:
    gangs: Genestealer Cult
    types: [Hybrid Acolyte, Neophyte Hybrid]
    options:
      Early Generation: {price: 45, weapon_slots: -1, rules: Extra Arm, aliases: [Early Gen, Extra Arm, Third Arm]}

  Venator Primary sets:
    gangs: Venators
    types: leader
    most: 2
    shared: true
    options: *primary
  Venator Secondary sets:
    gangs: Venators
    types: leader
    most: 2
    shared: true
    options:
      Secondary Agility: {secondary: Agility}
      Secondary Brawn: {secondary: Brawn}
      Secondary Combat: {secondary: Combat}
      Secondary Cunning: {secondary: Cunning}
      Secondary Ferocity: {secondary: Ferocity}
      Secondary Savant: {secondary: Savant}
      Secondary Shooting: {secondary: Shooting}
  House Legacies:
    gangs: Venators
    types: *standard
    most: 1
    options:
      Cawdor Legacy: {price: 30, list_of: Cawdor, aliases: House Legacy (Cawdor)}
      Delaque Legacy: {price: 30, list_of: Delaque, aliases: House Legacy (Delaque)}
      Escher Legacy: {price: 30, list_of: Escher, aliases: House Legacy (Escher)}
      Goliath Legacy: {price: 30, list_of: Goliath, aliases: House Legacy (Goliath)}
      Orlock Legacy: {price: 30, list_of: Orlock, aliases: House Legacy (Orlock)}
      Van Saar Legacy: {price: 30, list_of: Van Saar, aliases: House Legacy (Van Saar)}
  Wyrds for hire:
    types: [Hunt Leader, Bounty Hunter, Bounty Hunter (profile 1), Bounty Hunter (profile 2),
      Bounty Hunter (profile 3)]
    most: 1
    options:
      Sanctioned Psyker:
        price: 35
        psyker: &wyrd [Biomancy, Chronomancy, Divination, Pyromancy, Technomancy, Telekinesis,
          Telepathy]
      Non-sanctioned Psyker: {price: 35, psyker: *wyrd, aliases: [Psyker, Unsanctioned Psyker]}

  Leaders' archetypes:
    gangs: Outcasts
    types: leader
    most: 1
    options:
      Brawler: {primary: [Brawn, Ferocity], secondary: [Agility, Combat]}
      Gunslinger: {primary: [Agility, Shooting], secondary: [Cunning, Savant]}
      Mastermind: {primary: [Cunning, Savant], secondary: [Agility, Shooting]}
      Mutant: {primary: Brawn, secondary: Ferocity}
      Survivor: {primary: [Combat, Ferocity], secondary: [Agility, Brawn]}
      Wyrd: {secondary: Cunning, psyker: *wyrd, rules: Non-sanctioned Psyker}
  Champions' archetypes:
    gangs: Outcasts
    types: champion
    most: 1
    options:
      Brawler: {primary: Brawn, secondary: Ferocity}
      Gunslinger: {primary: Shooting, secondary: Agility}
      Mastermind: {primary: Cunning, secondary: [Savant, Shooting]}
      Mutant: {primary: [Brawn, Leadership], secondary: Ferocity}
      Survivor: {primary: Ferocity, secondary: Combat}
      Wyrd: {secondary: Cunning, psyker: *wyrd, rules: Non-sanctioned Psyker}
  Affiliations:
    gangs: Outcasts
    types: leader
    most: 1
    shared: true
    options:
      Clanless: {}
      Criminal Organisation: {}
      Merchant Guild: {}
      Noble House: {}
      House Cawdor: {list_of: Cawdor}
      House Delaque: {list_of: Delaque}
      House Escher: {list_of: Escher}
      House Goliath: {list_of: Goliath}
      House Orlock: {list_of: Orlock}
      House Van Saar: {list_of: Van Saar}
  Hive Scum mutations:
    gangs: Outcasts
    types: [specialist, ganger]
    leader_needs: Mutant
    most: 1
    options: &mutations
      Void Soul: {price: 15}
      Eye Stalks: {price: 20}
      Extra Appendages: {price: 20, stats: {A: 1}}
      Horrific Appearance: {price: 15, skills: Fearsome}
      Massive Claws: {price: 10}
      Needle Spines: {price: 15}
      Scaly Skin: {price: 25, save: 4}
      Tentacles: {price: 10}
      Toxic Blood: {price: 15}
      Two Heads: {price: 10}
      Vast Bulk: {price: 10, stats: {W: 1}}
      Wing Membranes: {price: 15}
  Mutants' mutations:
    gangs: Outcasts
    types: *heroes
    needs: Mutant
    at_hire: 1
    free: 1
    advance: {xp: 9, rolled_xp: 6, value: 20}
    options: *mutations

  Ambot options:
    types: [Ambot, Scrapcode-corrupted Ambot]
    most: 1
    options:
      Grav fist: {price: 90, replaces: Tunnelling claw, gear: Grav fist}
  Scrapcode-corrupted Ambot options:
    types: Scrapcode-corrupted Ambot
    options:
      Armour spikes: {price: 15}
      Heavy carapace armour: {price: 55, replaces: Light carapace armour, gear: Heavy carapace armour}
  Heavy carapace:
    types: [Servitor, "'Arachni-Rig' Servo-Suit", Enforcer 'Sanctioner' Pattern Automata]
    options:
      Heavy carapace armour: {price: 20, replaces: Light carapace armour, gear: Heavy carapace armour}
  Ogryn fists:
    types: ["'Jotunn' Servitor Ogryn", Awakened Ogryn]
    most: 2
    options:
      Arc welder: {price: 70, types: "'Jotunn' Servitor Ogryn", replaces: Augmetic fist, gear: Arc welder}
      Spud-jacker: {price: -20, replaces: Augmetic fist, gear: Spud-jacker}
      Storm-welder: {price: 75, types: "'Jotunn' Servitor Ogryn", replaces: Augmetic fist, gear: Storm-welder}
  Ogryn plates:
    types: ["'Jotunn' Servitor Ogryn", Awakened Ogryn, Mutated Ogryn]
    options:
      Furnace plates: {price: 15, gear: Furnace plates}
  Mutated Ogryn options:
    types: Mutated Ogryn
    options:
      Horrific appendage: {price: 20, replaces: Open fist, gear: Horrific appendage}
      Power maul: {price: 30, replaces: Open fist, gear: Power maul}
  Sump Beast options:
    types: [Sump Beast, Sump Beast (profile 1), Sump Beast (profile 2), Sump Beast (profile 3)]
    options:
      Crushing claws: {price: 70, gear: Crushing claws}
      Lashing tail: {price: 50, gear: Lashing tail}
      Multiple legs: {price: 20, stats: {M: 2}, skills: Clamber}
      Prehensile tongue: {price: 60, gear: Prehensile tongue}
      Scaly hide: {price: 40, save: 4}
      Venomous bite: {price: 35, replaces: Ferocious jaws, gear: Venomous jaws}
  Warp Horror options:
    types: Warp Horror
    after_hire: true
    options:
      Massive tentacles: {price: 50, gear: Massive tentacles}
      Undulating skin: {price: 40}
      Warpfire breath: {price: 90, gear: Warpfire breath}
  Stig-Shambler options:
    types: Stig-Shambler
    options:
      Heavy flamer: {price: 70, replaces: Twin-linked heavy stubber, gear: Heavy flamer}
  Khimerix options:
    types: Khimerix
    options:
      Flak armour: {price: 10, gear: Flak armour}
      Gaseous eruption breath: {price: 80, replaces: Chemical cloud breath, gear: Gaseous eruption breath, aliases: Gaseous eruption}
      Razor-sharp talons: {price: 30, replaces: Sharp talons, gear: Razor-sharp talons}
  "'Zerker options":
    types: "'Zerker"
    options:
      Furnace plates: {price: 10, gear: Furnace plates}
      Mutated fists and bone spurs:
        price: 70
        aliases: Mutated fists & bone spurs
        replaces: [Open fist, Open fist]
        gear: [Mutated fists and bone spurs, Mutated fists and bone spurs]
      Stimm-slug stash: {price: 20, gear: Stimm-slug stash}
  Servitor options:
    types: Servitor
    options:
      Heavy bolter: {price: 50, replaces: Harpoon launcher, gear: Heavy bolter}
      Heavy flamer: {price: 85, replaces: Harpoon launcher, gear: Heavy flamer}
      Heavy stubber: {price: 20, replaces: Harpoon launcher, gear: Heavy stubber}
      Mono-sight: {price: 25, gear: Mono-sight}
  Servo-Suit options:
    types: "'Arachni-Rig' Servo-Suit"
    options:
      Plasma gun: {price: 60, stats: {A: -1}, replaces: Servo-arm, gear: Plasma gun}
      Rad gun: {price: 60, stats: {A: -1}, replaces: Servo-arm, gear: Rad gun}
  Ash Wastes rig options:
    types: Ash Wastes 'Arachni-Rig'
    options:
      Flamer: {price: 40, replaces: Plasma gun, gear: Flamer}
      Harpoon launcher: {price: 40, replaces: Rad gun, gear: Harpoon launcher}
  Sanctioner options:
    types: Enforcer 'Sanctioner' Pattern Automata
    options:
      Concussion cannon: {price: 80, replaces: Pacifier assault claw, gear: Concussion cannon}
      Sanction pattern mancatcher: {price: 100, replaces: Pacifier assault claw, gear: Sanction pattern mancatcher}
      SLHG assault ram: {price: 40, replaces: Pacifier assault claw, gear: SLHG assault ram}
      Concussion cannon for baton: {price: 80, replaces: Heavy shock baton, gear: Concussion cannon}
      Sanction pattern mancatcher for baton: {price: 100, replaces: Heavy shock baton, gear: Sanction pattern mancatcher}
      SLHG assault ram for baton: {price: 40, replaces: Heavy shock baton, gear: SLHG assault ram}
      Choke gas grenades: {price: 35, gear: Choke gas grenades (grenade launcher array)}
      Scare gas grenades: {price: 45, gear: Scare gas grenades (grenade launcher array)}
      Smoke grenades: {price: 15, gear: Smoke grenades (grenade launcher array)}
      Stun grenades: {price: 25, gear: Stun grenades (grenade launcher array)}
  Exo-Driller options:
    types: Vartijan Exo-Driller
    options:
      Vartijan heavy bolter: {price: 50, replaces: Vartijan heavy flamer, gear: Vartijan heavy bolter}

  Hangers-on's weapons:
    types: hanger-on
    options:
      Axe: {types: [Dome Runner, Gang Lookout], replaces: Fighting knife, gear: Axe}
      Combat shotgun: {types: Ammo-jack, replaces: Boltgun, gear: Combat shotgun}
      Las sub-carbine: {types: [Data-Scrivener, Tech Merchant], replaces: Laspistol, gear: Las sub-carbine}
      Lasgun: {types: Psychoteric Thrall, replaces: Autogun, gear: Lasgun}
      Plasma gun: {types: Heretek, replaces: Grav gun, gear: Plasma gun}
      Power sword: {types: Ammo-jack, replaces: Power hammer, gear: Power sword}
      Shotgun: {types: Psychoteric Thrall, replaces: Autogun, gear: Shotgun}
      Stub gun: {types: [Rogue Doc, Dome Runner, Gang Lookout, Propagandist, Agitator, Proxy], replaces: Laspistol, gear: Stub gun}
  Bullet Merchant's weapon:
    types: Bullet Merchant
    options:
      Stub gun: {replaces: Autopistol, gear: Stub gun}
  Traders' specialities:
    types: Underhive Trader
    most: 1
    options:
      Beastwrangler: {gear: Laspistol, skills: Overseer}
      Connected Trader: {gear: Lasgun, skills: Savvy Trader}
      Gun-smyth: {gear: [Bolt pistol, Stub gun, Shotgun], skills: Marksman}
      Relicmonger: {gear: Maul, skills: Fearsome}
