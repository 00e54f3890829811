# A gang of each listed type, as a club might found it with 1,000 credits.
Cawdor:
  - {name: Taper, type: Word-Keeper, upgrades: [Path of the Faithful], skills: [Overseer], gear: [Shotgun, Chainaxe, Mesh armour]}
  - {name: Tallow, type: Firebrand, skills: [Bulging Biceps], gear: [Heavy crossbow, Flak armour]}
  - {name: Wick, type: Firebrand, skills: [Step Aside], gear: [Chain glaive, Stub gun, Flak armour]}
  - {name: Soot, type: Cawdor Brethren, specialist: true, gear: [Long rifle]}
  - {name: Ember, type: Cawdor Brethren, gear: [Polearm/blunderbuss]}
  - {name: Cinder, type: Cawdor Brethren, gear: [Polearm/blunderbuss]}
  - {name: Stub, type: Bonepicker, gear: [Reclaimed autopistol, Bomb delivery rats]}
  - {name: Snuff, type: Bonepicker, gear: [{item: Stub gun, with: [Dumdum rounds (stub gun)]}, Flail]}
  - {name: Drip, type: Bonepicker, gear: [Reclaimed autopistol, Axe]}
Cawdor Redemptionists:
  - {name: Pyre, type: Redemptor Priest, upgrades: [Path of the Redeemer], skills: [Lord of the Rats], gear: [Eviscerator, Book of the Redemption, Incombustible hauberk]}
  - {name: Brand, type: Redemptionist Deacon, skills: [Bull Charge], gear: [Fire pike, Mesh armour]}
  - {name: Psalm, type: Redemptionist Brethren, specialist: true, gear: [Grenade launcher]}
  - {name: Dirge, type: Redemptionist Brethren, gear: [{item: Autogun, with: [Exterminator]}]}
  - {name: Chant, type: Redemptionist Brethren, gear: [{item: Shotgun, with: [Inferno ammo (shotgun)]}]}
  - {name: Spark, type: Zealot, gear: [Eviscerator]}
  - {name: Cupid, type: Cherub-Servitor, owner: Pyre}
Delaque:
  - {name: Hush, type: Master of Shadow, upgrades: [Psychoteric Whispers], powers: [Spatial Psychosis], skills: [Overwatch], gear: [Web pistol, Mesh armour]}
  - {name: Lull, type: Nacht-Ghul, skills: [Spring Up], gear: [Serpent's fangs, Mesh armour]}
  - {name: Sotto, type: Phantom, skills: [Infiltrate], gear: [{item: Long rifle, with: [Infra-sight]}]}
  - {name: Wisp, type: Psy-Gheist, powers: [Existential Barrage], gear: [Autopistol]}
  - {name: Murk, type: Ghost, gear: [{item: Autogun, with: [Gunshroud]}, Smoke grenade]}
  - {name: Dusk, type: Ghost, gear: [{item: Shotgun, with: [Executioner ammo (shotgun)]}]}
  - {name: Fade, type: Ghost, gear: [Lasgun, Web gauntlet]}
  - {name: Psst, type: Shadow, gear: [Flechette pistol]}
Escher:
  - {name: Vex, type: Gang Queen, skills: [Spring Up], gear: [Combi-weapon (bolter/needler), Shock whip, Mesh armour]}
  - {name: Nyx, type: Death-Maiden, skills: [Acrobatic], gear: [Venom claw, Needle pistol, Chem-synth, Mesh armour]}
  - {name: Kit, type: Sister, specialist: true, gear: [Plasma gun]}
  - {name: Bea, type: Sister, gear: [Lasgun, Flak armour]}
  - {name: Ada, type: Sister, gear: [{item: Shotgun, with: [Acid rounds (shotgun)]}]}
  - {name: Wren, type: Wyld Runner, gear: [{item: Wyld bow, with: [Explosive arrows (wyld bow), Poison arrows (wyld bow)]}]}
  - {name: Fang, type: Phelynx, owner: Wren}
  - {name: Pip, type: Little Sister, gear: [Laspistol, Laspistol, Stiletto knife]}
Goliath:
  - {name: Girder, type: Forge Tyrant, upgrades: [Natborn, Iron Flesh, {name: Prime Specimen, take: [T]}], skills: [Nerves Of Steel], gear: [Boltgun, Power hammer, Furnace plates]}
  - {name: Maul, type: Stimmer, upgrades: [Dermal Hardening, Terminal Biology], skills: [Fists of Steel], gear: ["Paired 'Pulveriser' serrated axes", Furnace plates, Armoured undersuit]}
  - {name: Tongs, type: Forge Boss, upgrades: [Unborn, Primary Shooting], skills: [Fast Shot], gear: ["'Krumper' rivet cannon", Furnace plates]}
  - {name: Clinker, type: Bruiser, specialist: true, gear: [{item: Grenade launcher, with: [Smoke grenades (grenade launcher)]}]}
  - {name: Dross, type: Bruiser, upgrades: [Corrupted Slug], gear: [Stub cannon, Brute cleaver]}
  - {name: Rivet, type: Forge-Born, gear: [{item: Stub gun, with: [Dumdum rounds (stub gun)]}, Axe]}
  - {name: Tack, type: Bully, gear: [Stub gun, Spud-jacker]}
Orlock:
  - {name: Brakk, type: Road Captain, upgrades: [Iron Hard], skills: [Fixer], gear: [{item: Boltgun, with: [Telescopic sight]}, Mesh armour]}
  - {name: Sprag, type: Arms Master, skills: [Nerves Of Steel], gear: [Arc hammer, Mesh armour]}
  - {name: Mags, type: Road Sergeant, skills: [True Grit], gear: [Combat shotgun, Mesh armour]}
  - {name: Rex, type: Cyber-Mastiff, owner: Brakk}
  - {name: Axle, type: Gunner, specialist: true, gear: [Grenade launcher]}
  - {name: Gus, type: Gunner, gear: [Autogun, Blasting charge]}
  - {name: Dolly, type: Gunner, gear: [{item: Shotgun, with: [Executioner ammo (shotgun)]}]}
  - {name: Skid, type: Wrecker, gear: [Stub gun, Maul]}
Van Saar:
  - {name: Zero, type: Prime, skills: [Fast Shot], gear: [Plasma gun, Mesh armour]}
  - {name: Sigma, type: Archeotek, upgrades: [Ocular Alpha], skills: [Cold & Calculating], gear: [Rad beamer, Mesh armour]}
  - {name: Delta, type: Tek, specialist: true, gear: [Grav gun]}
  - {name: Iota, type: Tek, gear: [{item: Lasgun, with: [Hotshot las pack]}]}
  - {name: Rho, type: Tek, gear: [{item: Las carbine, with: [Focusing crystal]}]}
  - {name: Tau, type: Neotek, gear: [Laspistol, Laspistol]}
  - {name: Mu, type: Subtek, gear: [Las sub-carbine]}
Chaos Helots:
  - {name: Rant, type: Demagogue, skills: [Overseer], gear: [Hand flamer, Chainsword, Mesh armour]}
  - {name: Hex, type: Witch, powers: [Warp Strength], gear: [Laspistol, Sword, Mesh armour]}
  - {name: Imp, type: Chaos Familiar, owner: Hex}
  - {name: Gall, type: Disciple, skills: [Overwatch], gear: [Heavy stubber, Flak armour]}
  - {name: Bile, type: Disciple, skills: [Berserker], gear: [Chain glaive, Hazard suit]}
  - {name: Mote, type: Cultist, specialist: true, gear: [Grenade launcher]}
  - {name: Scab, type: Cultist, gear: [Shotgun, Frag grenade]}
  - {name: Sore, type: Cultist, gear: [Reclaimed autogun, Blasting charge]}
  - {name: Welt, type: Cultist, gear: [Autopistol, Axe]}
Corpse Grinder Cult:
  - {name: Brisket, type: Butcher, skills: [Step Aside], gear: [Paired heavy chain cleavers, Armoured undersuit]}
  - {name: Shank, type: Cutter, skills: [Avatar of Blood], gear: [Rotary flensing saw, Boning sword]}
  - {name: Flank, type: Cutter, skills: [Bull Charge], gear: [Paired butcher's chain cleavers]}
  - {name: Gristle, type: Skinner, gear: [Chain glaive]}
  - {name: Tripe, type: Skinner, gear: [Boning sword, Boning sword]}
  - {name: Offal, type: Initiate, gear: [Hand flamer, Flensing knife]}
  - {name: Scrag, type: Initiate, gear: [{item: Autopistol, with: [Manstopper rounds (autopistol)]}, Smoke grenade]}
Genestealer Cult:
  - {name: Vigil, type: Cult Adept, powers: [Hypnosis], gear: [Needle pistol, Shock stave, Mesh armour]}
  - {name: Whisper, type: Psychic Familiar, owner: Vigil}
  - {name: Seam, type: Hybrid Acolyte, upgrades: [Early Generation], skills: [Infiltrate], gear: [Mining laser]}
  - {name: Lode, type: Hybrid Acolyte, skills: [Nerves Of Steel], gear: [Hand flamer, Chainsword]}
  - {name: Lump, type: Aberrant, gear: [Power hammer]}
  - {name: Shaft, type: Neophyte Hybrid, specialist: true, gear: [Grenade launcher]}
  - {name: Spoil, type: Neophyte Hybrid, gear: [Autogun]}
  - {name: Adit, type: Neophyte Hybrid, gear: [Lasgun]}
Palanite Enforcers:
  - {name: Writ, type: Captain, skills: [Got Your Six], gear: [{item: Enforcer boltgun, with: [Penetrator rounds (Enforcer boltgun)]}, Shock baton]}
  - {name: Bail, type: Sergeant, upgrades: [Subjugator], skills: [Fast Shot], gear: [{item: Subjugation grenade launcher, with: [Krak grenades (grenade launcher)]}]}
  - {name: Docket, type: Sergeant, skills: [Overwatch], gear: [Sniper rifle]}
  - {name: Bulwark, type: Patrolman, upgrades: [Subjugator], gear: [Vigilance assault shield, Shock baton]}
  - {name: Beat, type: Patrolman, gear: [Combat shotgun, Smoke grenade]}
  - {name: Cuff, type: Patrolman, specialist: true, gear: [Concussion carbine]}
Slave Ogryns:
  - {name: Big, type: Overboss, skills: [Fists of Steel], gear: [Paired augmetic fists, Furnace plates, Stimm-slug stash]}
  - {name: Heft, type: Underboss, skills: [Bull Charge], gear: [Arc welder, Furnace plates, Frag grenade]}
  - {name: Hoist, type: Underboss, skills: [Iron Jaw], gear: [Storm-welder, Furnace plates]}
  - {name: Lug, type: Ganger, gear: [Augmetic fist, Blasting charge]}
  - {name: Thud, type: Lobo-slave, gear: [Two-handed hammer]}
  - {name: Dent, type: Lobo-slave, gear: [Spud-jacker, Furnace plates]}
Squats:
  - {name: Assay, type: Charter Master, skills: [Fast Shot], gear: [Ironhead boltgun, Power hammer, Mesh armour]}
  - {name: Bore, type: Drill Master, skills: [Bulging Biceps], gear: [Mining laser, Mesh armour]}
  - {name: Core, type: Drill Master, skills: [Iron Jaw], gear: [Stone burner, Power pick, Flak armour]}
  - {name: Shale, type: Drill-kyn, gear: [{item: Ironhead autogun, with: [Telescopic sight]}]}
  - {name: Flint, type: Drill-kyn, gear: [Ironhead autogun]}
  - {name: Chert, type: Drill-kyn, gear: [Ironhead autogun]}
  - {name: Grit, type: Digger, gear: [{item: Ironhead stub gun, with: [Dumdum rounds (stub gun)]}]}
Ash Waste Nomads:
  - {name: Gale, type: Kha'tragi Chieftain, skills: [Overwatch], gear: [Long rifle, Mono-hook, Mesh armour]}
  - {name: Haze, type: Naku'taari Watcher, skills: [Born of the Wastes], gear: [Charge caster]}
  - {name: Squall, type: Wy'tari Stormcaller, skills: [Born of the Wastes], gear: [Stormcaller staff]}
  - {name: Drift, type: Tarh'noki Dust Rider, gear: [Chain lance]}
  - {name: Dune, type: Tarn'runi Warrior, gear: [Blast rifle]}
  - {name: Silt, type: Tarn'runi Warrior, gear: [Blast carbine]}
  - {name: Gust, type: Run'taani Dust Runner, gear: [Blast pistol, Stalking knife]}
Venators:
  - {name: Tally, type: Hunt Leader, profile: 2, upgrades: [Primary Shooting, Primary Combat, Secondary Agility, Secondary Cunning], skills: [Fast Shot], gear: [Boltgun, Power sword, Mesh armour]}
  - {name: Snare, type: Hunt Champion, upgrades: [Van Saar Legacy], skills: [Marksman], gear: [Plasma gun, Mesh armour]}
  - {name: Gaff, type: Hunt Champion, profile: 3, skills: [Step Aside], gear: [Chainaxe, Plasma pistol, Mesh armour]}
  - {name: Spoor, type: Hunter, specialist: true, gear: [Long rifle, Mesh armour]}
  - {name: Lure, type: Hunter, profile: 4, gear: [Combat shotgun, Flak armour]}
  - {name: Bolas, type: Hunter, gear: [{item: Lasgun, with: [Hotshot las pack]}, Flak armour]}
Outcasts:
  - {name: Omen, type: Outcast Leader, upgrades: [Wyrd, House Escher], powers: [Assail], gear: [Plasma pistol, Stiletto sword, Mesh armour]}
  - {name: Deadeye, type: Outcast Champion, upgrades: [Gunslinger], skills: [Fast Shot], gear: [Boltgun, Mesh armour]}
  - {name: Knuckle, type: Outcast Hive Scum, gear: [Two-handed hammer, Stub gun, Mesh armour]}
  - {name: Tatter, type: Outcast Champion, upgrades: [Mutant, Scaly Skin], skills: [Iron Jaw], gear: [Chainsword, Autopistol]}
  - {name: Rag, type: Outcast Hive Scum, gear: [Shotgun, Frag grenade]}
  - {name: Tag, type: Outcast Hive Scum, gear: [Autogun, Blasting charge]}
  - {name: Bobtail, type: Outcast Hive Scum, gear: [Lasgun, Flak armour]}
  - {name: Odd, type: Outcast Hive Scum, gear: [Sawn-off shotgun, Axe]}
  - {name: End, type: Outcast Hive Scum, gear: [Autogun, Smoke grenade]}
  - {name: Dreg, type: Outcast Hive Scum, gear: [Stub gun, Flail]}
Badzone Enforcers:
  - {name: Graft, type: Badzone Captain, skills: [Got Your Six], gear: [Enforcer boltgun, Power maul, Hardened flak armour]}
  - {name: Bribe, type: Badzone Sergeant, skills: [Fast Shot], gear: [Heavy concussion ram, Layered flak armour]}
  - {name: Fang, type: Hacked Cyber-mastiff, owner: Graft}
  - {name: Skim, type: Badzone Patrolman, gear: [Combat shotgun, Flak armour]}
  - {name: Perk, type: Badzone Patrolman, specialist: true, gear: [Concussion carbine, Flak armour]}
  - {name: Fiddle, type: Badzone Patrolman, gear: [Enforcer boltgun, Flak armour]}
  - {name: Nark, type: Enlisted Hive Scum, gear: [Autogun, Frag grenade]}
  - {name: Snitch, type: Enlisted Hive Scum, gear: [{item: Stub gun, with: [Dumdum rounds (stub gun)]}, Flail]}
