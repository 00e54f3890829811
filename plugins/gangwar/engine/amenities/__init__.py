"""Gang War's territories that join in a shared rule. A house rule can give Dominion them too."""
