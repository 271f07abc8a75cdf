// What the Embed page offers: for each widget, its element, its options and the attributes that they give.
import sets from '../path/sets.json';
import { readBoard, readPuzzle, readRound, readServer, readSet, readWebAddress, tilesOf } from './inputs.js';
import { type Chosen, DEFAULTS, type Name, type WIDGET_NAMES } from './options.js';

/** An empty value is left out of the code. */
export type Attributes = Record<string, string>;

export interface Widget {
  element: 'board' | 'puzzle' | 'lesson' | 'helper' | 'scores' | 'puzzle-editor' | 'tile' | 'room';
  /** The widget's own options, in the order of the form. Some depend on others. */
  options: (chosen: Chosen) => (Name | false)[];
  /** The attributes that are not simply an option of the same name. It throws an `InputProblem`. */
  attributes?: (chosen: Chosen) => Attributes;
  /** Whether what it shows brings its own tile set. */
  hasOwnTiles?: (chosen: Chosen) => boolean;
  /** In pixels. */
  frameHeight?: number;
}

/** Each of these is an attribute of the same name, with the same default. */
const PLAIN: Name[] = [
  ...(['players', 'names', 'rounds', 'next-opener', 'deal', 'hand-size', 'contact', 'draw'] as const),
  ...(['assist', 'hands', 'hints', 'tutor', 'kind', 'level', 'mode', 'rotation', 'watch'] as const),
  ...(['labels', 'tiles', 'lang'] as const),
];

/** A short round, in which jokers join five series. */
const EXAMPLE_ROUND =
  'r1.all.forced.8...112356pc-2225ppcc.456234c43c5131cp351641p61236p636c63c5p14p4255442.0.0.118080p4818060827f228181147f80258281258082228381c3827e50837d30817ec17e8053847dc27f83p48480.4ajlx';

const WIDGETS: Record<(typeof WIDGET_NAMES)[number], Widget> = {
  game: {
    element: 'board',
    options: ({ players }) => [
      'players',
      'names',
      'rounds',
      'next-opener',
      // Only two or three players can have even deals.
      players.split(' ').length <= 3 && 'deal',
      ...(['hand-size', 'contact', 'draw', 'assist', 'hands', 'hints', 'tutor', 'save'] as const),
    ],
  },
  diagram: {
    element: 'board',
    frameHeight: 360,
    options: (chosen) => ['last-tile', chosen['last-tile'] === 'judged' && 'contact', 'position'],
    attributes(chosen) {
      const tiles = readBoard(chosen).split(' ');
      const attempt = chosen['last-tile'] === 'judged' ? tiles.pop()! : '';
      return { mode: 'diagram', position: tiles.join(' '), attempt };
    },
  },
  replay: {
    element: 'board',
    options: () => ['record', 'names'],
    attributes: ({ record }) => ({ mode: 'replay', ...readRound(record.trim() || EXAMPLE_ROUND) }),
    hasOwnTiles: () => true,
  },
  puzzle: {
    element: 'puzzle',
    options({ which, mode }) {
      const choice: Record<string, Name[]> = { featured: [], link: ['puzzle', 'mode'] };
      const isPlayed = which !== 'link' || mode === 'play';
      return ['which', ...(choice[which] ?? ['kind', 'level']), isPlayed && 'hints', isPlayed && 'save'];
    },
    attributes: ({ which, puzzle }) => ({
      daily: which === 'daily' ? 'on' : '',
      featured: which === 'featured' ? 'on' : '',
      puzzle: which === 'link' ? readPuzzle('puzzle', puzzle) : '',
    }),
    hasOwnTiles: ({ which }) => which === 'link',
  },
  set: {
    element: 'puzzle',
    options: ({ chapter }) => ['chapter', chapter === 'link' && 'set', 'hints', 'save'],
    attributes: ({ chapter, set }) => ({ set: sets[chapter as keyof typeof sets] ?? readSet(set) }),
    hasOwnTiles: () => true,
  },
  lesson: { element: 'lesson', options: () => [] },
  tactics: { element: 'lesson', options: () => [], attributes: () => ({ topic: 'tactics' }) },
  helper: { element: 'helper', options: () => ['save'] },
  scores: { element: 'scores', options: () => ['save'] },
  editor: {
    element: 'puzzle-editor',
    options: () => ['start', 'save'],
    attributes: ({ start }) => ({ puzzle: start.trim() && readPuzzle('start', start) }),
  },
  tile: {
    element: 'tile',
    options: () => ['series', 'rotation', 'size'],
    attributes: (chosen) => ({ series: seriesOf(chosen) }),
  },
  room: {
    element: 'room',
    frameHeight: 690,
    options: () => ['server', 'page', 'watch'],
    attributes: ({ server, page }) => ({
      server: readServer(server),
      ...(page.trim() && { 'invite-url': readWebAddress('page', page).href, address: 'on' }),
    }),
  },
};

export function widgetOf({ show }: Chosen): Widget {
  return WIDGETS[show as keyof typeof WIDGETS];
}

/** The chosen series if the tile set has it, and else the set's first. */
export function seriesOf(chosen: Chosen): string {
  const all = tilesOf(chosen).map(({ series }) => series);
  return all.find((series) => series === chosen.series.toUpperCase()) ?? all[0]!;
}

export function ownOptions(chosen: Chosen): Name[] {
  return widgetOf(chosen)
    .options(chosen)
    .filter((name) => name !== false);
}

/** The options that most widgets share. A tile has no background to colour. */
export function lookOptions(chosen: Chosen): Name[] {
  const { element, hasOwnTiles } = widgetOf(chosen);
  const names: (Name | false)[] = [
    element !== 'tile' && 'theme',
    'labels',
    !hasOwnTiles?.(chosen) && 'tiles',
    'lang',
  ];
  return names.filter((name) => name !== false);
}

/** Throws an `InputProblem` if a field must be filled or mended first. */
export function attributesOf(chosen: Chosen): Attributes {
  const names = [...ownOptions(chosen), ...lookOptions(chosen)];
  const all = { ...widgetOf(chosen).attributes?.(chosen) };
  for (const name of names.filter((each) => PLAIN.includes(each))) {
    // HTML would read some control characters as other characters.
    const value = chosen[name].replace(/\p{Cc}/gu, ' ').trim();
    if (value !== DEFAULTS[name]) all[name] = value;
  }
  if (names.includes('save') && chosen.save === 'on') all['storage-key'] = `hexacodo-${chosen.key}`;
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}
