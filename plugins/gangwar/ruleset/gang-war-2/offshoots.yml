offshoot_needs_land: true
