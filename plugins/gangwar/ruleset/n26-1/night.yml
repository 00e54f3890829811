# Game night: how crews and Gang Tactics are picked, and what earns XP on the table.

scenario_choice: >-
  The challenger is the attacker, and rolls the deployment and the objective. The other gang rolls
  for the crews, and each gang for its own Side Job.

crews:
  Escalating Engagement:
    extra_tactics: rating
    crew:
      choose: 3
      draw: D3
      reinforcements: true
      remark: Up to 5 of them come, D3 in a round.
      choose_tactics: 1
  Hold Nothing Back!: {extra_tactics: rating, crew: {choose: 10, choose_tactics: 1}}
  Patrol: {extra_tactics: rating, crew: {choose: 3, draw: 4, choose_tactics: 1}}
  Surprise Attack:
    extra_tactics: rating
    attacker: {choose: 4, draw: 4, choose_tactics: 1}
    defender:
      choose: 3
      reinforcements: true
      remark: Up to 7 of them come, D3 in a round.
      choose_tactics: 1
  Strike Force: {extra_tactics: rating, crew: {choose: 5, choose_tactics: 1}}
  Scouting Force: {extra_tactics: rating, crew: {choose: D3, draw: 5, choose_tactics: 1}}
half_crews: [Spyre Hunting Party]

underdog_from: 200
extra_tactics_per: 200
extra_tactics_are_chosen: true

deeds:
  Seriously injured an enemy, and did not take them out: 1
  Assisted a Recovery that succeeded: 1
  Held an objective (once, and not a pet or vehicle): 1
seriously_injured: If still so at the end, roll a D6. On 1 or 2 they went out of action.

reminders:
  Cawdor: A Pious gang adds one Prospect to its crew, beyond what the crew table says.
