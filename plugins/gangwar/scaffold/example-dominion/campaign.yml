# A fictional campaign, to show what the files look like. No such club or players exist.
ruleset: dominion-2
name: The Dust Falls Dominion (a fictional example)
story: |
  *This campaign is fictional. Its club, players and dice were made up to show what gangwar does.*

  A hivequake has shaken the old owners out of Dust Falls. Four gangs have come to see what they left.
territories: [Bone Shrine, Narco Den, Mine Workings, Tech Bazaar, Old Ruins, Sludge Sea, Synth Still,
  Rogue Doc Shop, Tunnels, Collapsed Dome, Gambling Den, Generatorium]
