date: 2026-12-03
reason: The club lets a Spider-rig take one weapon slot, and light carapace go over mesh
house_rules:
  items:
    Spider-rig: {weapon_slots: 1}
    Light carapace armour: {worn: null}
