// The code to paste. It is all ASCII, so it reads the same in a page that declares no charset.
import { type Chosen, DEFAULTS, THEME_PARTS, THEMES } from './options.js';
import { type Attributes, lookOptions, type Widget, widgetOf } from './widgets.js';

/** The smallest script that has each element. */
const SCRIPTS: Record<Widget['element'], string> = {
  board: 'hexacodo-board.js',
  lesson: 'hexacodo-teaching.js',
  'puzzle-editor': 'hexacodo-teaching.js',
  room: 'hexacodo-online.js',
  puzzle: 'hexacodo.js',
  helper: 'hexacodo.js',
  scores: 'hexacodo.js',
  tile: 'hexacodo.js',
};

const POLICY = "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
const FRAME_HEIGHT = 640;
/** In a frame, a tile takes these shares of the width and the height as its own width. */
const TILE_SHARES = { width: 0.96, height: 0.82 };

export function scriptOf(chosen: Chosen): string {
  return SCRIPTS[widgetOf(chosen).element];
}

export function tagOf(chosen: Chosen): string {
  return `hexacodo-${widgetOf(chosen).element}`;
}

function coloursOf(chosen: Chosen): [part: string, colour: string][] {
  const colours = lookOptions(chosen).includes('theme') ? THEMES[chosen.theme]! : [];
  return colours.map((colour, index) => [THEME_PARTS[index]!, colour]);
}

/** The element's own `style`, which reaches no other element of the page. */
export function styleOf(chosen: Chosen): string {
  const declarations = coloursOf(chosen).map(([part, colour]) => `--hexacodo-${part}: #${colour}`);
  if (chosen.show === 'tile' && chosen.size !== DEFAULTS.size) declarations.push(`width: ${chosen.size}px`);
  return declarations.join('; ');
}

function escaped(value: string): string {
  return value
    .replaceAll('&', '&amp;')
    .replaceAll('"', '&quot;')
    .replace(/[<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function markup(tag: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : '',
  );
  return `<${tag}${written.join('')}></${tag}>`;
}

/** @param site The address of any page of this site. */
export function scriptCode(chosen: Chosen, attributes: Attributes, site: string): string {
  const src = chosen.script === 'site' ? new URL(scriptOf(chosen), site).href : scriptOf(chosen);
  return `${markup('script', { src })}\n${markup(tagOf(chosen), { ...attributes, style: styleOf(chosen) })}`;
}

/** What a page's content security policy must allow for `scriptCode`. */
export function policyOf(chosen: Chosen, { server }: Attributes, site: string): string {
  const origin = server && new URL(server).origin;
  return [
    chosen.script === 'site' ? POLICY.replace("'self'", `'self' ${new URL(site).origin}`) : POLICY,
    ...(styleOf(chosen) ? ["style-src 'unsafe-inline'"] : []),
    ...(origin ? [`connect-src ${origin} ${origin.replace('http', 'ws')}`] : []),
  ].join('; ');
}

export interface FrameSetting {
  /** The address of any page of this site. */
  site: string;
  /** For where the frame cannot read the language of the page around it. */
  language: string;
  title: string;
}

export function frameCode(
  chosen: Chosen,
  attributes: Attributes,
  { site, language, title }: FrameSetting,
): string {
  const { element, frameHeight = FRAME_HEIGHT } = widgetOf(chosen);
  const options = new URLSearchParams({ ...(element !== 'board' && { element }), ...attributes });
  // A frame cannot read the address of the page around it, so an invitation must not lead there.
  for (const name of ['invite-url', 'address']) options.delete(name);
  for (const [part, colour] of coloursOf(chosen)) options.set(`theme-${part}`, colour);
  if (!chosen.lang) options.set('fallback-lang', language);
  const tileSide = (share: number): string => String(Math.ceil(Number(chosen.size) / share));
  return markup('iframe', {
    src: new URL(`embed.html?${options}`, site).href,
    title,
    width: element === 'tile' ? tileSide(TILE_SHARES.width) : '100%',
    height: element === 'tile' ? tileSide(TILE_SHARES.height) : String(frameHeight),
    allow:
      element === 'room' ? 'clipboard-write; fullscreen; screen-wake-lock; web-share' : 'clipboard-write',
    frameborder: '0',
  });
}
