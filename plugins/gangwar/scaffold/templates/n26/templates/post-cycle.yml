# yaml-language-server: $schema=../../.gangwar/schemas/downtime.json
## Copy this to campaign/downtime/ after your last battle of each cycle. Income needs no entry.
date: 2027-01-15
gangs:
  my-gang:
    post_cycle: 1
    actions:
      - {fighter: Vex, action: Visit Trading Post}
      - {fighter: Kit, action: Work Territory}
    everyone_else_trains: true
    hire:
      - {name: Wren, type: Gang Sister, specialisation: Scout, via: Settlement}
    buy:
      - {item: Bolt pistol, for: Nyx}
