known_breaches: null
