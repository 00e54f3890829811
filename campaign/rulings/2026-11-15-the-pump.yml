date: 2026-11-15
reason: The Dogs were owed 20 credits and Dolly 1 XP for the Sabotage game, and we all misread the scenario
adjust:
  iron-dogs:
    credits: 20
    fighters:
      Dolly: {xp: 1}
