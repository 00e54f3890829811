date: 2027-01-12
gangs:
  dogs:
    alignment: Law Abiding
    claim: [{territory: Needle Ways, declined_by: queens}]
