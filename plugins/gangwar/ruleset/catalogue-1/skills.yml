skills:
  Agility: [Catfall, Clamber, Dodge, Mighty Leap, Spring Up, Sprint]
  Brawn: [Bull Charge, Bulging Biceps, Crushing Blow, Headbutt, Hurl, Iron Jaw]
  Combat: [Combat Master, Counter-Attack, Disarm, Parry, Rain Of Blows, Step Aside]
  Cunning: [Backstab, Escape Artist, Evade, Infiltrate, Lie Low, Overwatch]
  Driving: [Jink, Expert Driver, Heavy Foot, Slalom, T-Bone, Running Repairs]
  Ferocity: [Berserker, Fearsome, Impetuous, Nerves Of Steel, True Grit, Unstoppable]
  Leadership: [Commanding Presence, Inspirational, Iron Will, Mentor, Overseer, Regroup]
  Savant: [Ballistics Expert, Connected, Fixer, Medicae, Munitioneer, Savvy Trader]
  Shooting: [Fast Shot, Gunfighter, Hip Shooting, Marksman, Precision Shot, Trick Shot]
  Piety: [Lord of the Rats, Scavenger's Eye, Blazing Faith, Unshakable Conviction,
    Devotional Frenzy, Restless Faith]
  Obfuscation: [Faceless, Psi-touched, Take Down, Rumour-monger, Fake Out, Doppelganger]
  Finesse: [Acrobatic, Combat Focus, Combat Virtuoso, Hit & Run, Lightning Reflexes, Somersault]
  Muscle: [Fists of Steel, Iron Man, Immovable Stance, Naaargah!, Unleash the Beast, Walk It Off]
  Bravado: [Big Brother, Bring it on!, Guilder Contacts, King Hit, Shotgun Savant, Steady Hands]
  Tech: [Cold & Calculating, Gadgeteer, Mental Mastery, Photonic Engineer, Rad-phaged, Weaponsmith]
  Palanite Drill: [Got Your Six, Helmawr's Justice, Non-verbal Communication, Restraint Protocols,
    Team Work, Threat Response]
  Savagery: [Avatar of Blood, Bloodlust, Crimson Haze, Frenzy, Killing Blow, Slaughterborn]
  Wastelands: [Born of the Wastes, Stormwalker, Eyes of the Wasteland, Beast Handler,
    Ever Vigilant, Bring it Down]
  Wisdom of the Ancients: [Where There's Scrap There's Creds!, Nobody Pushes Kin Around,
    Chemical Bonds Never Break, Dependable Like Kin, Stubborn to the Last,
    There's Always Another Secret]

powers:
  Biomancy: [Arachnosis, Chameleon, Cause Pain, Stop Bleeding, Quickening, Iron Arm]
  Chronomancy: [Freeze Time, Suppress Power, Zen Shootist, Walk Through Walls, Mirror Image,
    Lucky Aura]
  Divination: [Precognition, Foreboding, Misfortune, Forewarning, Warp Whispers, Visions]
  Pyromancy: [Body of Flame, Stoke Flames, Wall of Flame, Flame Blast, Molten Bolt, Scouring]
  Technomancy: [Weapon Jinx, Overcharge, Hardening, Manipulate Door, Manipulate Lumens, Crack Lock]
  Telekinesis: [Assail, Crush, Force Field, Hailstorm, Force Blast, Levitation]
  Telepathy: [Mind Control, Terrify, Invisibility, Mental Assault, Hallucinations,
    Unbreakable Will]
  Madness: [Existential Barrage, Terrible Truths, Psychotic Lure, Cyclopean Gaze, Craven Howl,
    Unrememberable Utterance]
  Delusion: [Spatial Psychosis, Seen Unseen, Ghost and Shadow, Deceitful Thoughts,
    Suicidal Embrace, Opprobrious Curse]
  Darkness: [Cacophony of Silence, Penumbral Mirror, A Perfect Void, Eternal Slumber,
    Cloak of Whispers, Sight Blight]
  Witch powers: [Warp Strength, Scouring, Maddening Visions, Assail, Dark Shield, Levitation]
  Cult powers: [Hypnosis, Unbreakable Will, Zealot, Mind Control, Assail, Force Blast]
  Awakened powers: [Iron Arm, Body of Flame, Weapon Jinx, Overcharge, Crush, Terrify]
universal_disciplines: [Biomancy, Chronomancy, Divination, Pyromancy, Technomancy, Telekinesis,
  Telepathy]

effects:
  Fixer: {kind: income, die: D3, amount: 10}
  Connected: {kind: action}
  Savvy Trader: [{kind: seek, amount: 1}, {kind: discount, amount: 20}]
  Patch Up: {kind: patch up}
  The Finest Merchandise: {kind: action, amount: 2}
  Scabber: {kind: action}
  High Calibre Hook-up: {kind: rarity, amount: 99, items: ammo}
  Steady Supply: {kind: rarity, amount: 99, items: chem}
  Techno-baubles: {kind: rarity, amount: 2, least: 7}
  Friends in the Trade: {kind: discount, die: D3, amount: 10, least: 20}
  Bare Knuckle Fighter: {kind: prize fight, die: 2D6, amount: 10}
  Cadaver Merchant: {kind: income, die: D3, amount: 10, when: death}
  Training: {kind: training, die: D3}
  Training Program: {kind: training, die: D3}
  Rumour-monger: {kind: rumours}
  Grub's Up: {kind: nursing, amount: 6}
  Exotic furs: {kind: seek, amount: 1}
  Uphive raiments: {kind: income, die: D3, amount: 10}
  Cred sniffer: {kind: income, die: 4D6, amount: 1, when: fought}
