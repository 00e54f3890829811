name: Precinct Twelve
player: move-along
type: Palanite Enforcers
starting_territory: Rogue Doc Shop
fighters:
  - {name: Writ, type: Captain, skills: [Marksman], gear: [Boltgun, Shock baton]}
  - {name: Docket, type: Sergeant, skills: [Mentor], gear: [Concussive carbine, Stub gun]}
  - {name: Bail, type: Patrol Officer, specialisation: Sniper, gear: [Long rifle]}
  - {name: Curfew, type: Patrol Officer, specialisation: Gunner, gear: [Shotgun]}
  - {name: Cordon, type: Subjugator Patrol Officer, specialisation: Brawler,
     gear: [Vigilance pattern assault shield]}
  - {name: Probie, type: Rookie, gear: [Autogun]}
  - {name: The Wagon, type: Tauros Venator}
tactics: [Opening Volley, Rapid Fire, Point-blank Shot]
