# A fictional campaign, to show what the files look like. No such club or players exist.
ruleset: gang-war-3
name: The Sump Road War (a fictional example)
minimum_battles: 6
allow: [Squats]
story: |
  *This campaign is fictional. Its club, players and dice were made up to show what gangwar does.*

  When the Sump Road was pumped dry, six gangs found that they had always owned it. It runs
  eleven miles from Cinder Gate to the Drowned Exchange, and whoever holds it at the end sets the toll.

house_rules:
  items:
    Sump hook: {kind: close combat, price: 20}
  territories:
    Toll Bridge: {like: Logistics Hub}
