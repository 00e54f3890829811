# New territories of this format go here.
territories: {}
