export const lessonMessages = {
  lesson: {
    previous: 'Previous step',
    skip: 'Next step',
    next: 'Go on',
    again: 'Start again',
    progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
    // Each step has two messages: the instruction, and the explanation shown afterwards.
    steps: {
      match: ['Tap the tile, then the cell.', 'Same colour and same pips: it fits!'],
      colourOnly: ['Try this one. Blue against blue…', 'The colour is right, but not the pips.'],
      pipsOnly: ['And this one? Two against two…', 'The pips are right, but not the colour.'],
      coloursJoker: ['This joker has no pips.', 'Only its colour has to match.'],
      pointsJoker: ['This joker has no colours.', 'Only its pips have to match.'],
      onJoker: ['Lay a tile against the joker.', 'The pips match, and that is enough.'],
      draw: ['None of your tiles fits. Draw one.', 'You keep it, and your turn is over.'],
      goOut: ['Your last tile! Choose its cell.', 'No tile left: you win the round!'],
      score: ['Tap the tiles that are left, to count them.', 'The lowest score wins. Now you can play!'],
    },
  },

  tactics: {
    retry: 'Try again',
    marked: (cells: string) => `Marked cells: ${cells}.`,
    botHolds: (tile: string) => `The bot holds a ${tile}.`,
    botDraws: 'The bot must draw! Lay your last tile.',
    noExample: 'These tiles give no example of the tactics.',
    // A step says what to do, what a weaker move has led to, and what the right one has shown.
    series: {
      ask: (held: string, laid: string) =>
        `Series ${held} has no place beside series ${laid}. Lay the joker.`,
      goOn: (held: string) => `Now series ${held} has places. Lay both tiles.`,
      shown: 'A series meets only itself and jokers.',
    },
    closes: {
      ask: 'Close the marked cell: lay your tile next to it.',
      missed: 'Two cells have closed, but not the marked one.',
      shown: 'A tile closes the two cells beside its contact.',
    },
    shutOut: {
      ask: 'The bot’s last tile fits the marked cells. Leave it none.',
      missed: 'A cell stayed open, and the bot went out. Try the middle one.',
      shown: 'You win! Shut out a series that the other needs.',
    },
    spendJoker: {
      ask: 'You cannot stop the bot this time. Keep your score low.',
      missed: (score: number) => `The bot is out, and the joker in your hand scores ${score}.`,
      shown: (score: number, avoided: number) =>
        `You score ${score}, not ${avoided}. Spend a joker before the other goes out.`,
    },
    keepJoker: {
      ask: 'Now the bot’s tile has no place. Do not give it one.',
      missed: 'Your joker gave the bot a place, and it went out.',
      shown: 'You win! Keep your joker until you need it.',
    },
  },
};
