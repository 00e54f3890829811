date: 2027-02-01
story: Brakk hangs up his boots.
gangs:
  dogs:
    give:
      - {to: queens, credits: 30, items: [Boltgun], territories: [Stronghold], reputation_lost: 2, reputation_gained: 1}
    retire: [Brakk]
    new_leader: Hal
    hire: [{name: Zed, type: Greenhorn}]
    expect: {credits: 555, reputation: 4}  # 620 - 30 - 35
