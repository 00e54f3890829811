# What acts after a battle and is left to the players, with how to write it down.
reminders:
  Chaos Helots: A Dark Ritual, a mutation or a Chaos Spawn takes a stated outcome, or a ruling.
  Outcasts: The Leader never retires, and the gang breaks up if the Leader dies.
  Venators: A captive who is not rescued must be sold.

  Guilder Contacts: Each Bounty Hunter or Hive Scum is D6 × 10 cheaper, down to 20. Give its `price`.
  Helmawr's Justice: A Coup de Grace makes two injury rolls, and this player picks one.
  Mentor: Each time a friend within 6" gains XP, a Leadership check makes it 1 more.
  Restraint Protocols: Its Coup de Grace makes the victim likelier to be captured. Agree the `escape`.
  Scavenger's Eye: Add 1 to each roll for what loot is worth, under `rewards`.
  Take Down: After a win, a 4+ captures one enemy whom this fighter took out.

  Agitator: &boast Declare a boast now, for D3 more Reputation if you win and 1 less if you lose.
  Propagandist: *boast
  Abandonment: When the gang loses Reputation, it leaves on a D6 of that loss + 1 or less.
  Arthromite Whisperer: After the battle it may heal a Duneskuttler, by a ruling.
  Combat Ready: Three fighters may borrow a random skill. Each takes a Lasting Injury on a 1.
  Hard to Kill: Roll twice for a Lasting Injury, and write the one that you prefer.
  Non-sanctioned Psyker: The gang that takes this fighter out claims D3 × 10 under `rewards`.
  Proxy: On a 1 to 4 an Outlaw gang may sell a captive, with a waiver.
  Psyniscience: A Leader or Champion may spend an action on a reading, whose result is by hand.
  Really Glitchy: If it goes out of action, it leaves the gang on a 1.
  Seize the Prize: On a 5+ it takes one of the enemy's boons this time, under `rewards`.
  Symbol of Renown: It is worth 1 Reputation, and its death or leaving costs 2, under `rewards`.
  Useful Lies: Once a sequence, a D6 for rewards or rare items may count as a 6. Six uses cost a new fee.
  Valuable: A captor with a free slot may keep it, by a ruling.

  Chancer: An Improbable Shot that hits earns D3 XP. New skills are always rolled for.
  Headshot: Taking an enemy out with the first shot earns D3 XP.
  Over-Engineered: Roll twice for a Lasting Injury, and write the higher.
  Redundant Organs: Roll twice for a Lasting Injury, and write the lower.
  Slippery Scummer: Another fighter may be captured in this one's place, and is never rescued.
  Terminal Biology: An injury that lowers a stat or needs the Doc kills on a D6 of 1. Write a 66.
  Too Pretty for Primus: Still standing at the end, they earn 2D6 × 5. A double pays the enemy.

  Archaeo-carapace: An injury that would lower a stat leaves it as it is. Write Out Cold.
  Halo device: Another of the gang may suffer this fighter's Lasting Injury instead.
  Opulent jewellery: As a Medical Escort, this fighter may roll the fee again. Write the second.
  Stinger mould: It can turn a fresh injury, short of death, to Out Cold. Write that, and discard it.
  Frenzon: &habit After a dose, a failed Toughness check makes an addict. Write a stated injury.
  Obscura: *habit
  "'Slaught": *habit
  Ghast: After a dose, a failed Willpower check makes Wil a step worse. Write a stated injury.
  Icrotic slime: After a dose roll 2D6, on which 2 kills, 12 is an injury, and the rest is Recovery.
