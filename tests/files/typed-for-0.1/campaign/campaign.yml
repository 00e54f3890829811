name: The Sump War: Part Two
leadership_challenges: no
