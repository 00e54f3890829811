name: Cinder Queens
player: north
type: Escher
