territories:
  Turf:
    behaviour: turf
    credits: 10
    text: Once a sequence a Hero may Work the Turf, for (D6 + Turfs held) × $credits credits.
  Stronghold:
    behaviour: stronghold
    target: 4
    text: Brings D3 Reputation when gained and costs D3 when lost. It holds against any loss on a $target+.

  Fight Club:
    behaviour: fight club
    credits: 15
    bonus: 30
    reputation: 1
    target: 5
    text: >-
      Once a sequence a Champion or Prospect may Collect Winnings, with a D6 for each Club. A 1
      costs $reputation Reputation and a $target+ pays $credits credits. Roll each 6 again; a
      second 6 adds $bonus credits and $reputation Reputation.
  Drinking Hole:
    behaviour: drinking hole
    credits: 25
    text: Puts $credits credits a sequence toward upkeep and then hiring. What is left is lost.
  Drug Lab:
    behaviour: goods
    goods: {AE stash: D3-1, Frenzon: D3-1, Meds stash: D3-1, Stimm-slug stash: D3-1}
    text: Yields $goods a sequence.
  Gambling Den:
    behaviour: gambling den
    credits: 5
    reputation: 1
    target: 5
    limit: 5
    text: Roll up to $limit D6 for $credits credits a point. Each $target+ costs $reputation Reputation.
  Guilder Post:
    behaviour: guilder post
    credits: 25
    bonus: 10
    text: >-
      Once a sequence a Hero may Collect Guilder Residuals, for (D3 - 1) × $credits credits a Post.
      Each bounty or deal with the Guilders is $bonus credits more in the gang's favour.

  Logistics Hub:
    behaviour: logistics hub
    credits: 15
    text: Pays (D6 - D3) × $credits credits a sequence, and never less than nothing.
  Chem Pit:
    behaviour: chem pit
    credits: 5
    limit: 1
    text: A Ganger, Juve or captive earns 2D6 × $credits credits. A double is a Lasting Injury instead.
  Spore Cave:
    behaviour: spore cave
    credits: 25
    limit: 1
    text: >-
      A Ganger, Juve or captive rolls a D6. Over their Toughness means Recovery; anything else
      earns D3 × $credits credits.
  Mine Workings:
    behaviour: mine workings
    credits: 5
    limit: 3
    text: Up to $limit Gangers, Juves or captives each earn D6 × $credits credits. A 1 means Recovery instead.
  Refinery:
    behaviour: refinery
    credits: 15
    text: Once a sequence a Hero may Exploit Refinery, for D6 × $credits credits.

  Supplier:
    behaviour: supplier
    bonus: 4
    text: One Rare item, named when the territory first appears, has a rarity $bonus lower.
  Bullet Farm:
    behaviour: goods
    goods: {Ammo cache: 1, Extra Ammo: D3}
    text: Yields $goods a sequence.
  Workshop:
    behaviour: workshop
    credits: 15
    text: One item a sequence from the gang's own list costs D3 × $credits credits less.
  Marketplace:
    behaviour: marketplace
    text: One Seek Rare Item or Seek Buyer a sequence needs no fighter.

  Settlement:
    behaviour: settlement
    target: 4
    recruits: {category: ganger}
    text: Roll a D6 each sequence. A $target+ brings, for nothing, $recruits.
  Clinic:
    behaviour: clinic
    text: One patient a sequence may have the Doc's D6 rolled again.
  Chop Shop:
    behaviour: chop shop
    text: One fighter a sequence has bionics fitted without Recovery, and leaves any Recovery at once.
  Secret Passageways:
    text: >-
      On the table, one of the crew may infiltrate. Where the scenario forbids that, one makes a
      free Standard Move once deployment is over.
  Transit Hub:
    text: On the table, the first draw of Reinforcements in a battle brings one more fighter.

  Unhallowed Ground:
    behaviour: converts
    home: true
    limit: 3
    recruits: {type: Initiate, category: juve}
    text: After hiring it brings, for nothing, $recruits, if the gang has a slot free.
  Brethren Creche:
    behaviour: converts
    home: true
    limit: 3
    recruits: {type: Initiate, category: juve}
    text: After hiring it brings, for nothing, $recruits, if the gang has a slot free.
  Squad HQ:
    behaviour: reinforcements
    home: true
    table: Squad HQ
    text: After hiring, roll $table
  Precinct-Fortress:
    behaviour: reinforcements
    home: true
    immune: true
    table: Precinct-Fortress
    text: After hiring, roll $table

  Reclaimed Habitat:
    behaviour: habitat
    reputation: 1
    text: Brings $reputation Reputation a sequence, by itself.
  Ratskin Settlement:
    behaviour: settlement
    target: 6
    recruits: {type: Brave, category: ganger, allowance: 50}
    text: Roll a D6 each sequence. A $target+ brings, for nothing, $recruits.
  Beast Farm:
    behaviour: goods
    goods: {Blade Venom Stash: D3, Blind snake pouch: 1, Ratskin Hides: 1}
    text: Yields $goods a sequence.
  Sacred Cache:
    behaviour: goods
    goods: {Hive Spirit Infusion: D3, Hive Spirit Ward: D3}
    one_kind: true
    text: Yields $goods a sequence.
