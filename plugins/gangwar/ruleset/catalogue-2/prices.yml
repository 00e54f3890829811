items:
  Executioner ammo (shotgun): {price: 20, rarity: 9}
  Fragmentation rounds (autopistol): {price: 10, rarity: 8}
  Inferno ammo (shotgun): {price: 15, rarity: 8}
  Manstopper rounds (autopistol): {price: 10, rarity: 8}

hirelings:
  Iron Automata: {rarity: 14}

gang_types:
  Cawdor:
    discounts: {Ambot: 185}
  Delaque:
    discounts: {Whisper Merchant: 30}
    fighter_types:
      Piscean Spektor: {gear: [Psychomantic claws, Light carapace armour]}
  Goliath:
    discounts: {"'Jotunn' Servitor Ogryn": 180, Brute Handler: 55, Chem Dealer: 25}
  Orlock:
    discounts: {Ambot: 185, Bullet Merchant: 25}
  Van Saar:
    discounts: {Tech Merchant: 40}
