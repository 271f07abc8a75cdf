import type { CsvWords, Separator } from './csv.js';
import { MAX_NAME, MAX_PUPILS } from './limits.js';
import type { NamesProblem } from './names.js';
import type { Broken } from './pasted.js';

const counted = (count: number, word: string): string => `${count} ${word}${count === 1 ? '' : 's'}`;
const puzzles = (count: number): string => counted(count, 'puzzle');

export const startOf = (text: string): string => (text.length > 24 ? `${text.slice(0, 24)}…` : text);

/** Hours and minutes, minutes and seconds, or seconds. The units are the same in both languages. */
export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const rest = (count: number): string => String(count % 60).padStart(2, '0');
  if (minutes >= 60) return `${Math.floor(minutes / 60)}\u00a0h\u00a0${rest(minutes)}`;
  return minutes ? `${minutes}\u00a0min\u00a0${rest(seconds)}` : `${seconds}\u00a0s`;
}

const csv: CsvWords & { separator: Separator } = {
  separator: ',',
  columns: ['Pupil', 'Set', 'Handed in', 'Puzzles', 'Solved', 'Solved with no hint', 'Hints', 'Seconds'],
  puzzleColumns: (number) => ['solved', 'hints', 'seconds'].map((name) => `Puzzle ${number} ${name}`),
  yes: 'yes',
  no: 'no',
  noName: 'No name',
};

export const en = {
  title: 'My class',
  views: { build: 'Build', give: 'Give', results: 'Results' },
  leads: {
    build: 'Choose puzzles for your pupils. Nobody needs an account.',
    give: 'Give the set to your pupils in any of three ways.',
    results: 'Each pupil ends with a code. Bring the codes here.',
  },
  untitled: 'Untitled set',
  kinds: { fill: 'Fill', bridge: 'Bridge', win: 'Win' },
  puzzleCount: puzzles,
  undo: 'Undo',
  redo: 'Redo',
  done: { undo: 'The last change is undone.', redo: 'The change is made again.' },
  unreadable:
    'The sets that this browser kept cannot be read. They will be kept aside, not erased, if you start another.',
  notSaving:
    'This browser cannot keep your work. Before you close the page, copy the set’s link and download its results.',
  setKept: (title: string) => `“${title}” is now one of your sets.`,
  setKnown: (title: string) => `This is the link of “${title}”, which you already have.`,
  broken: ({ sort, isNewer, text }: Broken): string => {
    const name = { code: 'The code', set: 'The set’s link', puzzle: 'The puzzle’s link' }[sort];
    const cause = isNewer
      ? 'comes from a newer version of this site. Reload the page, and try again.'
      : `is cut or mistyped. ${sort === 'code' ? 'Correct it in the field, or ask for it again.' : 'Copy the whole of it again.'}`;
    return `${name} “${startOf(text)}” ${cause}`;
  },
  namesProblem: (problem: NamesProblem): string => {
    if (problem.kind === 'too-many')
      return `The list has ${problem.count} pupils, and the limit is ${MAX_PUPILS}.`;
    return problem.kind === 'twice'
      ? `Two pupils are named “${problem.name}”. Add an initial to tell them apart.`
      : `“${problem.name}” is longer than ${MAX_NAME} characters. Write one name on each line.`;
  },
  sets: {
    label: 'My sets',
    create: 'New set',
    copy: 'Make a copy of this set',
    remove: 'Delete this set and its results',
    copyMark: '(copy)',
    begun: 'Here is a new set. The other one is under “My sets”.',
    copied: 'This is the copy. It starts with no results.',
    deleted: (title: string) => `“${title}” is deleted. Undo brings it back, with its results.`,
  },
  build: {
    detailsHeading: 'Title and pupils',
    title: 'Title',
    titleExample: 'Monday’s puzzles',
    names: 'Pupils’ names, one on each line',
    namesNote: (limit: number) => `You can paste a column from a spreadsheet: ${limit} pupils at most.`,
    pupilCount: (count: number) => `${counted(count, 'pupil')}:`,
    hints: 'Pupils may ask for hints',
    given:
      'This set has a link. A change to its title or its puzzles makes a new version, with a new link. The results of each version are kept.',
    changed:
      'This set has changed, so it has a new link to give. The old one still works, and its results are kept under “Results”.',
    addHeading: 'Add puzzles',
    sources: { generate: 'Ready-made', draw: 'Draw one', paste: 'From a link' },
    kind: 'Kind',
    level: 'Level',
    count: 'How many',
    goals: {
      fill: 'The pupil puts a tile on each empty cell.',
      bridge: 'The pupil joins the groups with all the tiles.',
      win: 'The pupil finds the move that beats an opponent.',
    },
    levelsNote: 'Level 1 suits a five-year-old, and level 5 will hold an adult.',
    addMany: (count: number) => `Add ${puzzles(count)}`,
    stop: 'Stop',
    making: 'Making the puzzles…',
    failed: (cause: string) => `The puzzles could not be made: ${cause}`,
    noMore: 'The box in use gives no other puzzle of this kind and level.',
    added: (count: number) => `${puzzles(count)} added at the end of the set.`,
    alreadyThere: (count: number): string =>
      count === 1 ? 'One puzzle was in the set already.' : `${count} puzzles were in the set already.`,
    full: (limit: number) => `The set is full: it holds ${limit} puzzles at most.`,
    drawNote: 'Lay a finished board, then tap the tiles that the pupil must put back.',
    addDrawn: 'Add this puzzle',
    replaceDrawn: (number: number) => `Replace puzzle ${number}`,
    notYetAPuzzle: 'The drawing is not a puzzle yet.',
    pasteLabel: 'Links of puzzles, or of a set',
    addPasted: 'Add to the set',
    noLink: 'This text holds no link to a puzzle or a set. Every puzzle has a button that gives its link.',
    chosen: (count: number) => (count ? `${puzzles(count)} in this set` : 'No puzzle yet'),
    empty: 'The puzzles that you add appear here.',
    order: 'Pupils play them in this order.',
    limit: (limit: number) => `A set holds ${limit} puzzles at most.`,
    flaws: {
      none: 'This puzzle has no solution.',
      several: 'This puzzle has several solutions.',
      unknown: 'This puzzle is too large to check.',
    },
    earlier: (number: number) => `Move puzzle ${number} earlier`,
    later: (number: number) => `Move puzzle ${number} later`,
    tryOne: (number: number) => `Try puzzle ${number} in a new tab`,
    replace: (number: number) => `Replace puzzle ${number} with another`,
    redraw: (number: number) => `Edit puzzle ${number}`,
    remove: (number: number) => `Remove puzzle ${number}`,
    moved: (from: number, to: number) => `Puzzle ${from} is now number ${to}.`,
    replaced: (number: number) => `Puzzle ${number} is replaced.`,
    removed: (number: number) => `Puzzle ${number} is removed. Undo brings it back.`,
  },
  give: {
    empty: 'This set has no puzzle yet.',
    tooLarge: 'This set is too large for a link. Remove some puzzles.',
    back: 'Build the set',
    changedElsewhere: 'This set was changed in another tab, so it has a new link.',
    giveNew: 'Show the new link',
    flawed: (numbers: number[]) =>
      `Check ${numbers.length > 1 ? 'puzzles' : 'puzzle'} ${numbers.join(', ')} first: there may be no solution, or several.`,
    twin: 'Another of your sets has the same title and puzzles, so the two share their results. Change a title to keep them apart.',
    noNames:
      'This set has no list of pupils. With one, each picks their name, and you see who has not handed in.',
    otherVersions:
      'This set has had other versions. Their links still work, and their results are kept apart.',
    linkHeading: 'Send a link',
    linkNote: (count: number, pupils: number) =>
      `The link itself holds the ${count > 1 ? puzzles(count) : 'puzzle'}${pupils ? ' and the names of your pupils, so share it only with the class' : ''}.`,
    longLink: 'It is long, and some messaging apps may cut it. A smaller set has a shorter link.',
    link: 'Link for the pupils',
    try: 'See what pupils see',
    qrHeading: 'Show a QR code',
    qrLabel: 'QR code of the set',
    qrNote: 'Pupils point a tablet’s camera at it.',
    denseQr: 'This code is dense: show it large for the tablets to read it.',
    tooLongForQr: 'This set is too long for a QR code. Send the link, or split it into two smaller sets.',
    enlarge: 'Show it large',
    close: 'Close',
    paperHeading: 'Print a sheet',
    paperNote: 'The same puzzles on paper, with the answers on their own page.',
    print: 'Open the sheet',
    nextHeading: 'What happens next',
    steps: [
      ['Each pupil picks their name', 'Several can share one tablet. It keeps the work of each.'],
      ['They get a result code', 'It is there at the end, and also before it for those who stop early.'],
      ['You collect the codes', 'Paste them under “Results”, or open the links that pupils send you.'],
    ],
  },
  results: {
    field: 'Pupils’ codes',
    fieldNote: 'Paste as many as you like, even whole messages. The codes and links in them are picked out.',
    take: 'Add the results',
    waiting: (count: number): string =>
      count === 1 ? 'One code is waiting for its set' : `${count} codes are waiting for their set`,
    waitingNote: 'Paste the link that the pupils were given in the field above, and the results will appear.',
    forget: (count: number): string => (count === 1 ? 'Forget this code' : 'Forget these codes'),
    forgotten: (count: number) => `${counted(count, 'code')} forgotten.`,
    earlier: (title: string, date: string) => `Earlier version: “${title}”, given on ${date}`,
    handedIn: (count: number, all: number) => `Handed in: ${count} of ${all}.`,
    none: 'No result yet.',
    missing: 'Not handed in',
    pupil: 'Pupil',
    totals: ['Solved', 'Hints', 'Time'],
    total: 'Total',
    noName: csv.noName,
    notListed: 'not on the list',
    marks: {
      star: 'Solved with no hint',
      solved: 'Solved with hints',
      tried: 'Begun',
      untouched: 'Not begun',
    },
    hintsAsked: 'Hints asked for',
    hintCount: (count: number) => counted(count, 'hint'),
    duration,
    remove: (name: string) => `Remove the result of ${name}`,
    removed: (name: string) => `The result of ${name} is removed. Undo brings it back.`,
    download: 'Spreadsheet (CSV)',
    otherSeparator: 'All in one column? Download with semicolons',
    noProof:
      'A code is no proof against cheating. A pupil can get help, pick another name or make up a code. Use the results to see who needs help, not to give marks.',
  },
  report: {
    added: (names: string[]) => `Added: ${names.join(', ')}.`,
    updated: (names: string[]) => `Updated by a later code: ${names.join(', ')}.`,
    repeated: (names: string[]) => `Already here, and counted once: ${names.join(', ')}.`,
    older: (names: string[]) => `An older code, which changes nothing: ${names.join(', ')}.`,
    earlier: (names: string[]) =>
      `From an earlier version of this set, shown further down: ${names.join(', ')}.`,
    otherSet: (names: string[], title: string) =>
      `From another set, “${title}”, and kept there: ${names.join(', ')}.`,
    see: 'See that set',
    unknownSet: (count: number) =>
      `${count === 1 ? 'One code is' : `${count} codes are`} from another set, which this browser does not have.`,
    nothing: 'No result code was found. A code starts with “c1.”.',
  },
  csv,
};

export type Words = typeof en;
