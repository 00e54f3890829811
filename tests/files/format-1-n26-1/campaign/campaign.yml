ruleset: n26-1
name: One Cycle
territories: [Tunnels, Generatorium]
house_rules:
  post_cycle: {actions: {Drill: {like: Train, name: Drill}}}
  territories: {Tunnels: {at_stake: {text: Nobody climbs.}}}
  glossary: {Fearsome: The club plays it as in the book.}
