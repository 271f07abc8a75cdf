import type { ErrorCode } from '../../src/errors.js';
import type { FailureCode, PuzzleKind, PuzzleReasonCode } from '../../src/puzzles/types.js';
import type { ReasonCode, RefusalCode } from '../../src/types.js';
import { joined, plural } from './grammar.js';

/** The hint button is off on the opponent's turn, and once the puzzle is solved. */
export type SpokenReason = Exclude<PuzzleReasonCode, 'defence' | 'solved'>;

const cells = plural('en', { one: '# cell', other: '# cells' });
const chances = plural('en', { one: '# chance', other: '# chances' });
const days = plural('en', { one: '# day', other: '# days' });
const moves = plural('en', { one: '# move', other: '# moves' });
const pips = plural('en', { one: '# pip', other: '# pips' });
const places = plural('en', { one: '# place', other: '# places' });
const times = plural('en', { one: 'once', other: '# times' });
const tiles = plural('en', { one: '# tile', other: '# tiles' });

const drawing = plural('en', { one: 'draw before the round ends', other: 'draw at least # tiles' });

function dealt(name: string, you: boolean, given: number, outOf: number): string {
  const odds = `${chances(given)} in ${outOf}`;
  return `This deal gave ${you ? `you ${odds}` : `${odds} to ${name}`}`;
}

/**
 * The messages of the board, by feature. The keys are public: pages translate them with `addLanguage`.
 * An argument named `you` is true for the person at the screen, when they have no name.
 */
export const boardMessages = {
  common: {
    close: 'Close',
    undo: 'Undo',
    redo: 'Redo',
    undone: 'Undone.',
    settings: 'Settings',
    shapes: 'A shape for each colour',
    digits: 'Digits instead of pips',
    pips: 'Pips at every size',
    labels: ['Series names on the tiles', 'Where they help', 'Always', 'Never'],
    sounds: 'Sounds',
    tutor: 'Ask me before a costly move',
    copied: 'Link copied.',
    otherTab: 'This was changed in another tab, and is now up to date here.',
    earlierTiles: 'This was begun with other tiles, and keeps them.',
    startAfresh: 'Start afresh',
    detail: 'Details in English',
    problem: 'This cannot be shown as it is written.',
    problems: {
      'no-wasm': 'HEXACODO needs WebAssembly.',
      'bad-option': 'An option is not valid.',
      'bad-tiles': 'This tile set is not valid. If it came from a link, ask for the whole of it.',
      'bad-notation': 'A move is not written correctly.',
      'bad-setup': 'This position is impossible.',
      'bad-record': 'The link to this round is cut or altered. Ask for the whole of it.',
      'bad-puzzle': 'This puzzle is not valid. If it came from a link, ask for the whole of it.',
      'too-large': 'This text is too long.',
      'bad-save': 'The save cannot be read. It has been kept.',
      'unknown-version': 'This comes from a newer version of HEXACODO. Nothing has been erased.',
      'bot-failed': 'A bot failed, so its move was made for it.',
      'bad-source': 'The match sent something that cannot be shown.',
      'load-failed': 'This could not be loaded. Check your connection, then reload the page.',
      'source-failed': 'That did not go through. Try again.',
    } as Partial<Record<ErrorCode, string>>,
  },

  tile: {
    standard: (series: string) => `series ${series} tile`,
    pointsJoker: 'points joker',
    coloursJoker: 'colours joker',
    colours: { red: 'red', blue: 'blue', grey: 'grey', green: 'green', yellow: 'yellow', orange: 'orange' },
    directions: ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'],
    pips,
    tiles,
  },

  table: {
    table: 'Table',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show the whole table',
    free: 'Free cell',
    last: 'Laid last.',
    fault: 'An edge does not match.',
    closed: 'Closes',
    open: 'Open for you',
    at: (cell: string) => `at ${cell}`,
    beside: (direction: string, tile: string, edge: string) => `${direction} of a ${tile} (${edge})`,
  },

  laying: {
    hand: 'Hand',
    turn: 'Turn the tile (R)',
    putBack: 'Put the tile back',
    held: (count: number) => `${count} in hand.`,
    places: (count: number) => (count ? `${places(count)}.` : 'No place.'),
    chooseTile: 'Choose a tile.',
    chooseCell: 'Choose its cell.',
    turnAndPlace: 'Turn the tile, then choose its cell.',
    noPlace: 'This tile has no place for now.',
    against: (own: string, other: string) => `${own} against ${other}.`,
    differs: {
      colour: 'Not the same colour:',
      pips: 'Not the same pips:',
      both: 'Neither colour nor pips match:',
      'nothing-shared': 'These jokers have nothing in common:',
    },
    refused: 'That move cannot be made now.',
    refusals: {
      occupied: 'There is already a tile there.',
      'no-contact': 'A tile must touch another one.',
      'opening-cell': 'The first tile goes in the middle.',
      'out-of-range': 'That cell is too far away.',
      'not-in-hand': 'That tile is not in the hand.',
      'must-lay': 'A tile still fits: look again.',
      'must-draw': 'Nothing fits: draw a tile.',
      'reserve-empty': 'The reserve is empty.',
      'not-your-turn': 'It is not your turn.',
      'round-over': 'The round is over.',
    } as Partial<Record<RefusalCode, string>>,
  },

  hint: {
    hint: 'Hint',
    more: 'More of the hint',
    tryTile: (tile: string) => `Try your ${tile}.`,
    tryCell: 'Lay it on the marked cell.',
    candidates: 'Chances of winning the round',
    draw: 'Draw',
    pass: 'Pass',
    percent: (share: number) => `${Math.round(share * 100)}%`,
    margin: (points: number) => `±${points}`,
    measured: (chance: string) => `Measured alone: ${chance}`,
    closes: (list: string) => `Cells that close: ${list}.`,
    leavesOpen: (list: string) => `Cells open for you: ${list}.`,
    odds: (count: number, outOf: number, insteadOf: number, againstBest: boolean) =>
      `${times(count)} in ${outOf}, instead of ${insteadOf} with ${againstBest ? 'the best' : 'a weaker'} move`,
    // `odds` is the text above, for a reason that was counted.
    reasons: {
      'goes-out': () => 'It is your last tile: you win the round.',
      'only-move': () => 'It is the only move.',
      'keeps-joker': (tile) => `It keeps your ${tile} for later.`,
      'opens-place': (_, count) => `It opens a place for ${count} more of your tiles.`,
      'closes-series': (tile) => `It leaves no cell where a ${tile} fits.`,
      'sheds-joker': (tile, count) => `It sheds a ${tile}, which scores ${count}, before someone goes out.`,
      'must-draw': () => 'Nothing fits, so draw.',
      'must-pass': () => 'Nothing fits and the reserve is empty, so pass.',
      'next-draws': (_, __, odds) => `The next player must draw or pass ${odds}.`,
      'others-draw': (_, count, odds) => `The others must ${drawing(count)} ${odds}.`,
      'you-draw': (_, count, odds) => `You must ${drawing(count)} ${odds}.`,
      'keeps-place': (tile, _, odds) => `Next turn, your ${tile} has a place ${odds}.`,
      'saves-joker': (_, __, odds) => `A joker is saved for your last tile ${odds}.`,
      'as-good': () => 'It is one of several equally good moves.',
      'not-best': () => 'The search prefers another move.',
      search: () => 'The search found no move that does better.',
    } as Record<ReasonCode, (tile: string, count: number, odds?: string) => string>,
  },

  board: {
    you: 'You',
    player: (seat: number) => `Player ${seat}`,
    kinds: { human: 'Person', easy: 'Easy bot', medium: 'Medium bot', expert: 'Expert bot' } as Record<
      string,
      string
    >,
    seats: 'Players',
    hands: 'Open hands',
    turn: (name: string, you: boolean): string => (you ? 'Your turn.' : `Your turn, ${name}.`),
    thinking: (name: string) => `${name} is thinking…`,
    waiting: 'Waiting for the match to begin…',
    bot: 'Bot',
    away: 'Away',
    tilesLeft: (name: string, count: number) => `${name} has ${tiles(count)} left.`,
    takenBack: (turns: string) => `Taken back: ${turns}`,
    handOver: (name: string) => `Pass the screen to ${name}.`,
    reveal: (name: string) => `Show the hand of ${name}`,
    draw: (left: number) => `Draw a tile: ${left} in the reserve`,
    pass: 'Pass',
    mustPass: 'Nothing fits and the reserve is empty: pass.',
    lays: (name: string, you: boolean, tile: string) => `${you ? 'You lay' : `${name} lays`} a ${tile}.`,
    draws: (name: string, you: boolean): string => (you ? 'You draw a tile.' : `${name} draws a tile.`),
    drawn: (tile: string) => `It is a ${tile}.`,
    passes: (name: string, you: boolean): string => (you ? 'You pass.' : `${name} passes.`),
    blocked: 'Nobody can play.',
    wins: (name: string, you: boolean, match: boolean) =>
      `${you ? 'You win' : `${name} wins`} the ${match ? 'match' : 'round'}!`,
    share: (names: string[], match: boolean) =>
      `${joined(names, 'and')} share the ${match ? 'match' : 'round'}!`,
    standing: (name: string, score: number, total: number) => `${name}: score ${score}, total ${total}.`,
    round: (round: number, rounds?: number) => `Round ${round}${rounds ? ` of ${rounds}` : ''}`,
    score: 'Score',
    total: 'Total',
    nextRound: 'Next round',
    stop: 'Stop here',
    again: 'Play again',
    shareLink: 'Share this round',
    fits: 'This tile fits.',
  },

  newGame: {
    title: 'New game',
    matchKind: 'Kind of match',
    rulebook: 'Rulebook',
    aboutRulebook: 'Shuffled deals. The winner opens again.',
    fair: 'Fair match',
    aboutFair: 'Even deals. Everyone opens equally often.',
    aboutFairForMany: 'Everyone opens equally often. No even deals for four or more.',
    name: (seat: number) => `Name of player ${seat}`,
    kind: (seat: number) => `Who plays seat ${seat}`,
    remove: (seat: number) => `Remove player ${seat}`,
    add: 'Add a player',
    opener: 'Who opens (the oldest)',
    rounds: 'Rounds',
    untilStop: 'Until we stop',
    houseRules: 'House rules',
    handSize: 'Tiles in a hand',
    contact: ['Touching edges', 'All must match', 'One is enough'],
    draw: ['Drawing', 'Only when stuck', 'At will'],
    nextOpener: ['Next opener', 'The winner', 'Each in turn'],
    deal: ['Deals', 'Shuffled', 'Even'],
    assist: ['Help', 'Show the cells', 'None'],
    hands: ['Hands', 'Hidden', 'Open'],
    warning: 'This ends the match that you are playing. Undo brings it back.',
    start: 'Play',
  },

  replay: {
    first: 'First move',
    previous: 'Previous move',
    play: 'Play',
    pause: 'Pause',
    next: 'Next move',
    last: 'Last move',
    slider: 'Move',
    step: (step: number, steps: number) => `Move ${step} of ${steps}`,
    start: 'The round begins.',
    illegal: (step: number) => `Move ${step} is not legal, so the replay stops before it.`,
    shared: 'Shared round',
    score: (name: string, score: number) => `${name}: ${score}.`,
    review: 'Review the round',
    chances: 'Chances of winning',
    thinking: 'Weighing the moves…',
    turningPoint: 'Turning point',
    better: (better: string, played: string) => `The marked move was better: ${better} instead of ${played}.`,
    betterToDraw: (better: string, played: string) => `Drawing was better: ${better} instead of ${played}.`,
    flawless: 'No move was clearly better than those played.',
    worse: (better: string, played: string) => `The move played gave ${played} instead of ${better}.`,
    compared: { played: 'Played', best: 'Better' },
    nextMistake: 'Next mistake',
    dealAndPlay: (name: string, you: boolean, given: number, outOf: number, lost: number) =>
      `${dealt(name, you, given, outOf)}, ${you ? 'and you' : 'who'} lost ${lost || 'none'} of them.`,
    lostMore: (name: string, you: boolean, given: number, outOf: number, lost: number) =>
      `${dealt(name, you, given, outOf)}. More came later, and mistakes cost ${lost}.`,
  },

  tutor: {
    title: 'Tutor',
    question: (chance: string, best: string) =>
      `Are you sure? This move wins ${chance} of the time, and the best one ${best}.`,
    thinkAgain: 'Think again',
    why: 'Why?',
    playAnyway: 'Play it anyway',
  },

  practice: {
    title: 'This is practice. It does not count.',
    tryAgain: 'Try again',
    playFromHere: 'Play from here',
    back: 'Back to the review',
    look: 'Look for a better move.',
    found: (chance: string) => `Well found: ${chance}.`,
    notYet: (chance: string, best: string) => `This gives ${chance}, and the best move ${best}.`,
  },
};

/** Those of the other elements, which a bundle of the board alone leaves out. */
const otherMessages = {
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

  puzzle: {
    kinds: { fill: 'Fill', bridge: 'Bridge', win: 'Win' },
    goals: {
      fill: () => 'Fill every cell, so that all edges match.',
      bridge: () => 'Join all the groups, and use every tile.',
      win: (turns) => `Go out first, within ${moves(turns)}.`,
    } as Record<PuzzleKind, (turns: number) => string>,
    stuck: {
      fill: 'An edge does not match. Tap a tile to take it back.',
      bridge: 'This way does not join them all. Take a tile back.',
      win: 'Your opponent has stopped you. Undo, and try another move.',
    },
    kind: 'Kind',
    level: 'Level',
    today: 'Today',
    choose: 'Another puzzle',
    start: 'Start',
    next: 'Next puzzle',
    restart: 'Start again',
    share: 'Link to this puzzle',
    making: 'Making a puzzle…',
    cannotMake: (kind: string, level: number) => `These tiles give no “${kind}” puzzle of level ${level}.`,
    solved: 'Solved. Well done!',
    unique: 'This puzzle has exactly one solution.',
    several: 'This puzzle has several solutions.',
    you: 'You',
    opponent: 'Opponent',
    thinking: 'Your opponent is thinking…',
    pass: 'Pass',
    laid: (isReply: boolean, move: string) => `${isReply ? 'Your opponent lays' : 'You lay'} a ${move}.`,
    passed: (isReply: boolean): string => (isReply ? 'Your opponent passes.' : 'You pass.'),
    inHand: (count: number) => `${tiles(count)} in hand.`,
    streak: (count: number) => `${days(count)} in a row`,
  },

  puzzleHint: {
    lookAtCell: 'Look at this cell.',
    lookAtGroup: 'Look for a way on from this group.',
    lookAtTile: (tile: string) => `Where can the ${tile} go?`,
    lay: (tile: string) => `Lay the ${tile} here.`,
    takeBack: 'Take it back',
    reasons: {
      'only-tile': () => 'Only one of your tiles fits here.',
      'joker-between': () => 'These two series need a joker between them, and only one fits.',
      'only-place': () => 'It has only as many places as you have of it.',
      'only-way': () => 'One tile goes on from here. Any other leaves too few to join the rest.',
      'only-move': () => 'You have only one move.',
      'goes-out': () => 'Your last tile fits here.',
      blocks: () => 'A tile here leaves your opponent nothing to lay.',
      'opens-place': () => 'A tile here opens a place for one of yours that has none.',
      trial: (count) => `${count + 1} moves look possible, and all but one fail.`,
      search: () => 'A solution goes through here.',
      conflict: () => 'An edge does not match: take back what is marked.',
      mistake: () => 'This leads to no solution: take back what is marked.',
      'no-solution': () => 'This puzzle has no solution.',
      'too-hard': () => 'This puzzle is too large to search to the end.',
    } as Record<SpokenReason, (tries: number) => string>,
    trying: (tile: string, steps: number) => `With this ${tile},${steps ? ` within ${moves(steps)},` : ''}`,
    failures: {
      'dead-cell': () => 'nothing fits the marked cell.',
      'no-place': (tile) => `a ${tile} has no place left.`,
      'too-few-jokers': () => 'the marked gaps need more jokers than are left.',
      'falls-short': () => 'no way is left to join the rest.',
      refuted: () => 'your opponent can stop you.',
    } as Record<FailureCode, (tile: string) => string>,
  },

  puzzleEditor: {
    box: 'Tiles of the box',
    hand: 'Hand',
    add: (hand: string) => `${hand}: add the chosen tile`,
    remove: (tile: string) => `Remove a ${tile}`,
    erase: 'Eraser',
    clear: 'Clear everything',
    moves: 'Moves',
    begin: 'Lay some tiles, then tap one to lift it into the hand.',
    erasing: 'Tap what you want to erase.',
    placing: 'Tap a cell, or the + of a hand.',
    needsOpponent: 'Give the opponent some tiles.',
    uneven: (held: number, toFill: number) => `The hand has ${tiles(held)} for ${cells(toFill)}.`,
    tooMany: 'The box has no more of that tile.',
    checking: 'Checking…',
  },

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
  embed: {
    noScript: 'HEXACODO could not start: hexacodo.js must lie beside embed.html.',
    noElement: (name: string, known: string) => `There is no element ${name}. Use one of: ${known}.`,
    noOption: (name: string, known: string) => `The option ${name} was ignored. The options are: ${known}.`,
  },
};

export const en = /* @__PURE__ */ Object.assign({}, boardMessages, otherMessages);

export type Messages = typeof en;
