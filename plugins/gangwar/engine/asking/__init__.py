"""What a rule is handed: an entry to question, its side, and the referee behind them."""
