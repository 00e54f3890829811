name: Slag Kings
player: big-spanner
type: Goliath
colour: "#e8590c"
story: |
  The night shift of Furnace Nine. Every one of them is a king, which saves arguments, except
  when it does not.
fighters:
  - {name: Old Anvil, type: Forge Tyrant, skills: [Iron Jaw], gear: [Boltgun, Power hammer, Furnace plates]}
  - name: Gorga
    type: Forge Boss
    upgrades: [Hyper Healing, Terminal Biology]
    skills: [Bull Charge]
    gear: ["'Renderizer' serrated axe", Stub gun, Furnace plates]
  - {name: Tongs, type: Forge Boss, skills: [Nerves Of Steel], gear: ["'Krumper' rivet cannon", Furnace plates]}
  - {name: Clinker, type: Bruiser, specialist: true, gear: [Grenade launcher]}
  - {name: Dross, type: Bruiser, upgrades: [Corrupted Slug], gear: [Stub cannon, Furnace plates]}
  - {name: Ingot, type: Bruiser, upgrades: [Dermal Hardening], gear: [Stub cannon, Brute cleaver]}
  - {name: Little Mo, type: Bully, gear: [Stub gun, Spud-jacker]}
