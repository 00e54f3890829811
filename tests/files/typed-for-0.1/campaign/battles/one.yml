date: 9 Jan 2027
story: Rematch: the bridge again
winner: dogs
gangs:
	dogs:
		crew: [Boss #2, 'Ard Ned]
		rewards: {credits: +070}
	queens:
		crew: all
		injuries: [{fighter: 007, roll: “Eye Injury”}]
