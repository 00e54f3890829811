skills:
  Agility: [Catfall, Clamber, Dodge, Mighty Leap, Spring Up, Sprint]
  Brawn: [Bull Charge, Bulging Biceps, Fearsome, Iron Jaw, Nerves of Steel, Unstoppable]
  Combat: [Berserker, Combat Master, Headbutt, Heavy Blows, Rain of Blows, Two-weapon Fighter]
  Cunning: [Backstab, Counter-attack, Cut-throat, Infiltrate, Lie Low, Overwatch]
  Savant: [Connected, Fast Reload, Iron Will, Medicate, Mentor, Munitioneer]
  Shooting: [Fast Shot, Gunfighter, Hip-shooting, Marksman, Precision Shot, Sharpshooter]
  # Nobody rolls in these three. A 12 on the advancement table opens them.
  Inherent: [Hit & Run, Inspiring, Juggernaut]
  Finesse: [Deadly Blows, Lightning Reflexes]
  Muscle: [Immovable Object, Unstoppable Force]

vehicle_skills:
  Vehicle: [Dodge, Bull Charge, Fearsome, Iron Jaw, Nerves of Steel, Unstoppable, Overwatch,
    Connected, Fast Reload, Iron Will, Fast Shot, Marksman, Precision Shot, Sharpshooter,
    Hit & Run, Juggernaut, Lightning Reflexes]
  Walker: [Catfall, Mighty Leap, Sprint, Berserker, Combat Master, Rain of Blows,
    Two-weapon Fighter, Counter-attack]

powers:
  Wyrd Powers: [Force Blast, Flaming Weapon, Freeze Time, Weapon Jinx, Terrify, Quickening]
  Chaos Helot Wyrd Powers: [Scouring, Levitation, Warp Strength, Warp Shield, Maddening Visions,
    Assail]
  Genestealer Cult Wyrd Powers: [Hypnosis, Unbreakable Will, Zealot, Mind Control, Assail,
    Force Wave]
  Psychoteric Whispers: [Terrible Truths, Psychoteric Lure, Deceitful Thoughts,
    Cacophony of Silence, A Perfect Void, Eternal Slumber]
  Malstrain Wyrd Powers: [Catalyst, Hypnotic Gaze, The Horror, Leech Essence, Paroxysm,
    Aura of Despair]
universal_disciplines: [Wyrd Powers]
