name: Night Watch
player: west
type: Palanite Enforcers
fighters:
  - {name: Cap, type: Captain}
  - {name: Pat, type: Patrolman}
