# A fictional campaign, to show what the files look like. No such club or players exist.
ruleset: n26-1
name: The Cinder Gate Campaign (a fictional example)
story: |
  *This campaign is fictional. Its club, players and dice were made up to show what gangwar does.*

  The furnaces of Cinder Gate have gone cold. Four gangs have come to strip what is left.
territories: [Bone Shrine, Bounty Den, Bullet Den, Corpse Farm, Fence Hangout, Generatorium,
  Mine Workings, Old Ruins, Promethium Cache, Tech Bazaar, Tunnels, Tunnels]
