"""The campaign as the form has it, and where a draft stands in that."""
