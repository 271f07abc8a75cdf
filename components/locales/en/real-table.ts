export const realTableMessages = {
  journal: {
    undo: 'Undo',
    more: (name: string) => `${name}: one more`,
    fewer: (name: string) => `${name}: one fewer`,
  },

  helper: {
    steps: { table: 'Table', hands: 'Hands', play: 'Play' },
    next: 'Next step',
    correct: 'Correct the table or the hands',
    newRound: 'New round',
    box: 'Tiles of the box',
    freely: 'Lay freely',
    layAnyway: 'Lay it anyway',
    lifted: (name: string, you: boolean): string =>
      you
        ? 'The tile is back in your hand, and it is your turn.'
        : `${name} has the tile back, and the turn.`,
    copy: 'Copy your table: tap a tile, then its cell.',
    copyMore: 'Go on, or tap a laid tile to lift it.',
    full: 'The box has no tile left: check the hands.',
    pickHand: 'Tap each tile that you hold. Go by its red triangle.',
    pickByFace: 'Tap each tile that you hold.',
    yourHand: 'Your hand',
    others: 'The others, clockwise from you',
    turn: 'Whose turn',
    theirTurn: (name: string) => `${name}: tap their tile, or the reserve.`,
    drawn: 'Which tile did you draw?',
  },

  scores: {
    standard: 'standard tile',
    count: 'Tap each tile that a player still holds.',
    ready: 'Confirm once every hand is counted.',
    unfinished: 'This round is not fully counted. Finish it before you stop.',
    goOn: 'Go on with the match',
    add: 'Add the round',
    correct: (round: number) => `Correct round ${round}`,
    save: 'Save',
    remove: 'Delete the round',
    round: 'Round',
    rank: 'Rank',
  },
};
