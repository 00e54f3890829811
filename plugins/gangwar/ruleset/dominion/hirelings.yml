hirelings:
  Hive Scum: {most_gear: 60}
