# yaml-language-server: $schema=../../.gangwar/schemas/gangs.json
## Copy this to campaign/gangs/, name the file after your gang, and change what is below.
## The site lists each gang's fighter types, gear and prices.
name: My Gang
## Use your << "GitHub" if github else "GitLab" >> name, so that the referee can tell your side from another player's.
player: my-name
type: Escher
## The D66 for the territory that the gang holds beside its Settlement, or its name.
starting_territory: 35
## A new gang pays for its fighters and Stash from its starting credits, and keeps the rest.
fighters:
  - {name: Vex, type: Gang Queen, skills: [Dodge], gear: [Plasma pistol, Power sword]}
  - {name: Nyx, type: Gang Matriarch, skills: [Sprint], gear: [Laspistol, Stiletto sword]}
  - {name: Kit, type: Gang Sister, specialisation: Sniper, gear: [Needle rifle]}
  - {name: Juno, type: Gang Sister, specialisation: Gunner, gear: [Lasgun, Mesh armour]}
  - {name: Pip, type: Little Sister, gear: [Autopistol]}
stash: [Lasgun]
## A D66 or a name for each Gang Tactic: two for the Leader, and one for each Champion.
tactics: [11, 35, 62]
