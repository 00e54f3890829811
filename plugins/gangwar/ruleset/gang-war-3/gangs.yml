gang_types:
  # In Dominion they are Outlaws, who cannot sell anyway.
  Chaos Helots: {barred_actions: [Sell to the Guilders]}
