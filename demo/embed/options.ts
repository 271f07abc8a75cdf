// Every option of the Embed page. Their names, values and defaults are in shared addresses, so they must not change.
import sets from '../path/sets.json';

export interface Option {
  /** The first is the default. With none, the option is text. */
  choices?: readonly string[];
  /** What text starts as. */
  initial?: string;
  maxLength?: number;
}

export const WIDGET_NAMES = [
  'game',
  'diagram',
  'replay',
  'puzzle',
  'set',
  'lesson',
  'tactics',
  'helper',
  'scores',
  'editor',
  'tile',
  'room',
] as const;

/** Each theme sets the text with its backgrounds, so that it reads on a light page and on a dark one. */
export const THEME_PARTS = ['surface', 'table', 'text', 'accent', 'on-accent', 'fault'];
export const THEMES: Record<string, string[]> = {
  auto: [],
  light: ['fcfaf5', 'ede6d6', '2e2b27', '5a47a3', 'ffffff', 'b3124f'],
  dark: ['1c1e23', '2b2f37', 'ece9e2', 'c0b2fa', '1c1e23', 'ff7aa8'],
  felt: ['12301f', '1d5536', 'f2f7ef', 'ffd98a', '12301f', 'ffb3cc'],
  sky: ['f4f9ff', 'd9e9f8', '14283c', '0b5394', 'ffffff', 'b3124f'],
};

const oneOf = (...choices: string[]): Option => ({ choices });
const LINK: Option = { maxLength: 60_000 };
const ADDRESS: Option = { maxLength: 500 };

export const OPTIONS = {
  show: oneOf(...WIDGET_NAMES),
  players: oneOf(
    'human medium',
    'human easy',
    'human expert',
    'human human',
    'human human human',
    'human human human human',
    'human human easy medium',
  ),
  names: { maxLength: 300 },
  rounds: oneOf('', '1', '2', '3', '4', '5', '6'),
  'next-opener': oneOf('winner', 'rotate'),
  deal: oneOf('random', 'even'),
  'hand-size': oneOf('8', '6', '4'),
  contact: oneOf('all', 'any'),
  draw: oneOf('forced', 'free'),
  assist: oneOf('targets', 'none'),
  hands: oneOf('hidden', 'open'),
  hints: oneOf('on', 'off'),
  tutor: oneOf('', 'on', 'off'),
  position: { initial: '1r0@0,0 Pr3@1,0 3r2@2,0', maxLength: 5000 },
  'last-tile': oneOf('laid', 'judged'),
  record: LINK,
  which: oneOf('level', 'daily', 'featured', 'link'),
  kind: oneOf('fill', 'bridge', 'win'),
  level: oneOf('1', '2', '3', '4', '5'),
  puzzle: LINK,
  mode: oneOf('play', 'print', 'solution'),
  chapter: oneOf(...Object.keys(sets), 'link'),
  set: LINK,
  start: LINK,
  series: { maxLength: 1 },
  rotation: oneOf('0', '1', '2', '3', '4', '5'),
  size: oneOf('72', '48', '120', '240'),
  /** With none, it is the site's own. */
  server: ADDRESS,
  watch: oneOf('off', 'on'),
  page: ADDRESS,
  save: oneOf('off', 'on'),
  /** Two embeds with one key would overwrite each other's saves, so each gets its own. */
  key: { maxLength: 16 },
  /** The text of `formatTiles`, or none for the default set. */
  tiles: LINK,
  theme: oneOf(...Object.keys(THEMES)),
  labels: oneOf('auto', 'on', 'off'),
  lang: oneOf('', 'en', 'fr'),
  script: oneOf('own', 'site'),
} satisfies Record<string, Option>;

export type Name = keyof typeof OPTIONS;
/** The value of every option. Those that the widget on show does not use are kept, for when the visitor goes back. */
export type Chosen = Record<Name, string>;

export const NAMES = Object.keys(OPTIONS) as Name[];

export function optionOf(name: Name): Option {
  return OPTIONS[name];
}

export const DEFAULTS = Object.fromEntries(
  NAMES.map((name) => [name, optionOf(name).choices?.[0] ?? optionOf(name).initial ?? '']),
) as Chosen;
