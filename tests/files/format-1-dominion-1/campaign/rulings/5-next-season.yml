date: 2027-02-19
reason: Agreed for next season. None of it moves a total.
house_rules:
  season: {occupation: 4, downtime: 2, takeover: 2, fresh_credits: 200, champion_xp: 10, champion_value: 30, territories_per_player: 2}
  territories:
    Jetty:
      hideout: false
      boons:
        income: {roll: 2D6 x 5, most_dice: 4, alongside: {Needle Ways: 2D6 x 10}, helper: Dome Runner, double: recovery}
        reputation: 1
        volunteers: [juve]
        retainers: {type: Hive Scum, count: 2, allowance: 30}
        equipment: {Stub gun: 2}
        supply: {items: Medicae kit, traits: Gas, percent: 75}
        haggle: {percent: 60, common: 5, rare: 8, helped_by: Exotic furs}
        remedy: {death: true, cures: true}
        on_table: One fighter may start in a boat.
      enhanced:
        Orlock: {income: {roll: D6 x 10, per: death}}
        Goliath: {income: {roll: D6 x 10, per: captive, machine: Excavation Automata}}
      for_outlaws: {wager: {suit: 5, colour: 2}}
