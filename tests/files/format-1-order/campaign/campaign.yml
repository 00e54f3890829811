name: Shopping First
ruleset: gang-war-2
