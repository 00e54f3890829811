# yaml-language-server: $schema=../../.gangwar/schemas/gangs.json
## Copy this to campaign/gangs/, name the file after your gang, and change what is below.
## The site's rules page lists each House's fighter types, gear and prices.
name: My Gang
## Use your << "GitHub" if github else "GitLab" >> name, so that the referee can tell your side from another player's.
player: my-name
type: Escher
## A new gang pays for its fighters and Stash from its starting credits, and keeps the rest.
fighters:
  - {name: Vex, type: Gang Queen, skills: [Inspirational], gear: [Boltgun, Mesh armour]}
  - {name: Nyx, type: Gang Matriarch, gear: [Laspistol, Stiletto sword]}
  - {name: Kit, type: Sister, specialist: true, gear: [Needle rifle]}
  - {name: Juno, type: Sister, gear: [Lasgun, Flak armour]}
  - {name: Pip, type: Little Sister, gear: [Autopistol]}
stash: [Lasgun]
