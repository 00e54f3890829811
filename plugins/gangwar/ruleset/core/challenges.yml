challenges: {win: 1, loss: -1, no_casualty: 1, casualty: -1, defended: 1, hire_percent: 25}

tables:
  challenge:
    die: D6
    rows:
      1-2: &brawl
        name: Brawl
        effect: duel
        text: >-
          Bare hands, with no armour, weapons or wargear, starting toe to toe. Initiative gives
          priority. Another player runs the challenger, and nobody may choose to bottle out; one
          who is made to takes a Lasting Injury. The first out of action loses, and the Leader
          wins if both fall together.
      3-4: &shootout
        name: Shootout
        effect: duel
        text: >-
          Each has the kit from the last battle, and starts within 3" of an opposite table edge.
          Initiative gives priority. Another player runs the challenger, and nobody may choose to
          bottle out; one who is made to takes a Lasting Injury. The first out of action loses,
          and the Leader wins if both fall together.
      5-6: &wuss {name: Wuss out, text: The rival thinks better of it.}
  brawlers' challenge:
    die: D6
    rows: {1-4: *brawl, 5-6: *wuss}
  Cawdor challenge:
    die: D6
    rows: {1: *brawl, 2: *shootout, 3-6: *wuss}
  Delaque challenge:
    die: D6
    rows:
      1: *brawl
      2-3: *shootout
      4-5:
        name: Assassination
        effect: plot
        text: >-
          A gunfight from opposite table edges, with the kit from the last battle, in which the
          rest of the gang may take sides. Roll a D6 for each: 1-2 joins the challenger, 6 the
          Leader. Initiative gives priority. Another player runs the challenger, and nobody may
          choose to bottle out; one who is made to takes a Lasting Injury. The first of the two
          rivals out of action loses, and the Leader wins if both fall together.
      6: *wuss
  Escher challenge:
    die: D6
    rows:
      1-2:
        name: Brawl
        effect: duel
        text: >-
          Toe to toe, with no armour, weapons or wargear, except that the challenger may use any
          weapon of hers that is both Melee and Toxin. Initiative gives priority. Another player
          runs the challenger, and nobody may choose to bottle out; one who is made to takes a
          Lasting Injury. The first out of action loses, and the Leader wins if both fall together.
      3-4: *shootout
      5-6: *wuss
  Van Saar challenge:
    die: D6
    rows: {1-4: *shootout, 5-6: *wuss}
  plot:
    die: D6
    rows:
      1-2: {name: joins the challenger, effect: duel}
      3-5: stays out of it
      6: {name: defends the Leader, effect: duel}
  reaction:
    die: D6
    rows:
      1-2: {name: Slinks away, effect: leaves}
      3-4: {name: Embittered, effect: hired gun}
      5-6: {name: Accepts defeat, effect: demoted}
