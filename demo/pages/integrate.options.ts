// What the Embed page offers, and the code that it writes.

export interface Option {
  attribute: string;
  /** The first is the element's default, which the code leaves out. With none, the option is free text. */
  choices?: string[];
  /** What free text starts as. */
  initial?: string;
}

export interface Widget {
  element: 'board' | 'puzzle' | 'helper' | 'scores';
  fixed?: Record<string, string>;
  options: Option[];
  /** Of its frame, in pixels. */
  height: number;
}

const LANG = { attribute: 'lang', choices: ['', 'en', 'fr'] };
const HINTS = { attribute: 'hints', choices: ['on', 'off'] };
const LABELS = { attribute: 'labels', choices: ['auto', 'on', 'off'] };
const STORAGE = { attribute: 'storage-key', choices: ['', 'hexacodo'] };
const CONTACT = { attribute: 'contact', choices: ['all', 'any'] };
const DEAL = { attribute: 'deal', choices: ['random', 'even'] };
const RANDOM_DEAL = { ...DEAL, choices: ['random'] };
const PLAYERS = ['human medium', 'human easy', 'human expert', 'human human', 'human human easy medium'];

export const WIDGETS = {
  game: {
    element: 'board',
    height: 640,
    options: [
      { attribute: 'players', choices: PLAYERS },
      { attribute: 'names' },
      { attribute: 'rounds', choices: ['', '1', '2', '3', '4', '5', '6'] },
      { attribute: 'next-opener', choices: ['winner', 'rotate'] },
      DEAL,
      { attribute: 'hand-size', choices: ['8', '6', '4'] },
      { attribute: 'assist', choices: ['targets', 'none'] },
      { attribute: 'hands', choices: ['hidden', 'open'] },
      CONTACT,
      { attribute: 'draw', choices: ['forced', 'free'] },
      HINTS,
      { attribute: 'tutor', choices: ['', 'on', 'off'] },
      STORAGE,
      LABELS,
      LANG,
    ],
  },
  diagram: {
    element: 'board',
    height: 320,
    fixed: { mode: 'diagram' },
    options: [
      { attribute: 'position', initial: '1r0@0,0 Pr3@1,0' },
      { attribute: 'attempt', initial: '3r2@2,0' },
      CONTACT,
      LABELS,
      LANG,
    ],
  },
  puzzle: {
    element: 'puzzle',
    height: 640,
    options: [
      { attribute: 'kind', choices: ['fill', 'bridge', 'win'] },
      { attribute: 'level', choices: ['1', '2', '3', '4', '5'] },
      { attribute: 'daily', choices: ['', 'on'] },
      HINTS,
      STORAGE,
      LABELS,
      LANG,
    ],
  },
  helper: { element: 'helper', height: 640, options: [STORAGE, LABELS, LANG] },
  scores: { element: 'scores', height: 640, options: [STORAGE, LABELS, LANG] },
} satisfies Record<string, Widget>;

/** Each sets the text with its backgrounds, so that it reads on a light page and on a dark one. */
export const THEMES: Record<string, Record<string, string>> = {
  page: {},
  felt: { surface: '#12301f', table: '#1d5536', text: '#f2f7ef', accent: '#ffd98a', 'on-accent': '#12301f' },
  sky: { surface: '#f4f9ff', table: '#d9e9f8', text: '#14283c', accent: '#0b5394', 'on-accent': '#ffffff' },
};

export type Attributes = [name: string, value: string][];

export function valueOf(
  { attribute, choices, initial = '' }: Option,
  chosen: Record<string, string>,
): string {
  const value = chosen[attribute];
  return choices ? (choices.find((choice) => choice === value) ?? choices[0]!) : (value ?? initial);
}

/** Two embeds with one key would overwrite each other's saves, so each gets its own. */
export function newStorageKey(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

export function withStorageKey(attributes: Attributes, key: string): Attributes {
  return attributes.map(([name, value]) => [name, name === STORAGE.attribute ? `${value}-${key}` : value]);
}

/** Only two or three players can have even deals. */
export function optionsOf({ options }: Widget, chosen: Record<string, string>): Option[] {
  const hasMany = (chosen.players ?? '').split(' ').length > 3;
  return options.map((option) => (option === DEAL && hasMany ? RANDOM_DEAL : option));
}

export function attributesOf(widget: Widget, chosen: Record<string, string>): Attributes {
  const changed = optionsOf(widget, chosen).filter(
    (option) => valueOf(option, chosen) !== (option.choices?.[0] ?? ''),
  );
  return [
    ...Object.entries(widget.fixed ?? {}),
    ...changed.map((option): [string, string] => [option.attribute, valueOf(option, chosen)]),
  ];
}

function quoted(value: string): string {
  return `"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;
}

export function scriptCode({ element }: Widget, attributes: Attributes, theme: string): string {
  const tag = `hexacodo-${element}`;
  const written = attributes.map(([name, value]) => ` ${name}=${quoted(value)}`);
  const colours = Object.entries(THEMES[theme]!).map(([name, value]) => `    --hexacodo-${name}: ${value};`);
  return [
    '<script src="hexacodo.js"></script>',
    `<${tag}${written.join('')}></${tag}>`,
    ...(colours.length ? ['<style>', `  ${tag} {`, ...colours, '  }', '</style>'] : []),
  ].join('\n');
}

/** The frame's page is the one beside this site's pages, wherever the site is. */
export function frameCode({ element, height }: Widget, attributes: Attributes): string {
  const address = new URL('embed.html', location.href);
  address.search = String(
    new URLSearchParams([...(element === 'board' ? [] : [['element', element]]), ...attributes]),
  );
  return `<iframe src=${quoted(address.href)} title="HEXACODO" width="100%" height="${height}" frameborder="0"></iframe>`;
}
