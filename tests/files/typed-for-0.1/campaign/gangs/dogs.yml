name: Iron Dogs  # the veterans
player: south
type: Orlock
colour: #a23b2c
fighters:
  - name: Boss #2
    type: Road Captain
  - name: 'Ard Ned
    type: Gunner
  - {name: "Mad Dog" McGee, type: Gunner}
  - {name: !Bang, type: Greenhorn}
