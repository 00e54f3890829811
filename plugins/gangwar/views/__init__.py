"""What people read: views of the state and the ledger."""
