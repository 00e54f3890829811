# What each gang's own rules do, in brief. The book has the wording that counts.
glossary:
  Ghosts of the Wastes: >-
    Two fighters may swap places before the first roll for Priority. Difficult and dangerous ground
    hinders none of them.
  Natives of the Wastes: The gang takes no vehicle or mount from outside its own list.
  Blessed by the Chaos Gods: >-
    The Leader may Lead a Ritual after each cycle, and one other fighter may be its Focus.
  The Blood God: With this favour, re-roll one Wound roll a round in the next battle.
  The Plague Lord: With this favour, re-roll one Recovery roll a round in the next battle.
  The Dark Prince: With this favour, activate two models running once a round in the next battle.
  The Architect of Fate: With this favour, re-roll one Hit roll a round in the next battle.
  Rage-Filled Minds: Taking a fighter out in the activation of a Charge earns 1 XP more.
  Immovable Brutes: Its Leaders and Champions have Juggernaut.
  Cult Uprising: Its fighters add 1 to a Coup de Grâce.
  A House Divided: >-
    The gang is Pious or Fanatic, as its first Leader is. The other kind never leads it or
    outnumbers its own. The Pious add a Prospect to each crew, and Fanatics re-roll an 11 or 12 to
    bottle.
  Psychoteric Choir: With two friends within 3", a fighter has 1 more Leadership and Willpower.
  Nimble: Its fighters are better at Agility tests.
  A Band of Equals: It has no Leader, and hires from its own list in any mix.
  Furious Charge: A fighter who Charges has 1 more Strength for that activation.
  Drudging Classes: A sixth fighter may Work Territory.
  Las Experts: Its las weapons have 1 more AP.
  Dauntless: Nobody takes a Nerve check for a fallen friend.
  Madness of the Malstrain: It hires only from its own list.
  Cult of Personality: Within 6" of the Leader, its fighters pass Nerve checks and ignore Fearsome.
  Lead the Masses: It keeps three Hive Scum for each Outcast Champion.
  Clanless: >-
    At founding its Leader and Champions each have 1 more Trade Point, and so does each cycle's
    first visit to the Trading Post.
  Clan House: Its Leader and Champions buy from their House's list, and may keep its pets.
  Well Drilled: Group Activation is a Free action for all its fighters.
  Scions of the Imperial House: >-
    Spyrers have their own actions, and suffer Glitches. Every territory but the Base Camp only pays
    15 credits. They field half as many models as the crew table says, rounded up.
  Claiming Bounties: Taking three enemy fighters out in one battle pays 20 credits.
  Gang Legacy: A fighter with a Legacy buys from that gang's list, but only when hired.
  Chaos Corrupted: >-
    It loses its House's special rules, Brutes and pets. It may hire Cult Witches, a Chaos Spawn,
    and a Chaos Familiar for each Leader or Champion.
  Genestealer Cult Corrupted: >-
    It loses its House's special rules, Brutes and pets. It may hire two Aberrants, two Abominants,
    and a Psychic Familiar for each Leader or Champion.
  Malstrain Corrupted: >-
    It loses its House's special rules, Brutes and pets. It may hire three Genestealers, a
    Coalescence, Brood Scum, and two Tyramites for each Leader or Champion.

  Hard to Kill: Roll its Lasting Injury twice, and report the result that its owner prefers.
  Always Out Cold: It never suffers a Lasting Injury.
  Random Movement: It moves 3+D3", rolled at each activation.
  Warped Monstrosity: Seven of its characteristics are rolled when it joins.
  Out of Control: >-
    After its battle, up to three fighters who stayed standing each roll a D6. With no 4+ it goes
    into Recovery, and each 1 gives that fighter a Lasting Injury.
  Reluctant Initiate: >-
    At 13 XP they become a Ganger only if their player chooses, and then give up ranged weapons.
  Xenos Abomination: It takes no Post-cycle Action.
  Tend Patient: She may be a Medical Escort, for 20 credits less.
  Back to the Forge: He may Fit Bionics, for 20 credits less.
  Experienced Hunter: One weapon or rig starts with an Augmentation.
  Connected: One more visit to the Trading Post each cycle, worth 1 Trade Point.
