// The draft as it is stored, with its undo history. A step holds the box in use too, so Undo also takes back a reset.
import { formatTiles, type Series } from 'hexacodo';
import { chooseBox, DEFAULT_BOX, ownBox, tidyBox } from '../shell/box.js';
import { Stored } from '../shell/stored.js';
import { COLOURS, type Draft, draftOf, WAYS } from './draft.js';

/** With no draft, the page shows the box in use. With no tiles, that is the default. */
export interface Step {
  draft?: Draft;
  tiles?: string;
}

/** Each list starts with the nearest step. */
interface Saved {
  draft?: Draft;
  past: Step[];
  future: Step[];
}

const DEPTH = 200;

/** The engine is the judge of a face and of its numbers. */
function checkSeries(fields: Partial<Series>): void {
  formatTiles([{ series: '1', copies: 0, penalty: 0, ...fields }, ...(fields.copies ? [] : [FILLER])]);
}

/** A set needs at least one tile. */
const FILLER: Series = { series: 'Z', copies: 1, penalty: 0, colours: COLOURS };

function checkStep({ draft, tiles }: Step): void {
  if (tiles !== undefined) tidyBox(tiles);
  if (draft === undefined) return;
  const { tile, way, corrections, base } = draft;
  if (!Array.isArray(tile.colours) || !Array.isArray(tile.pips) || (way && !WAYS.includes(way)))
    throw new Error('The answers are damaged.');
  checkSeries(tile);
  if (base !== undefined) tidyBox(base);
  for (const { face = tile, copies = 0, penalty = 0 } of Object.values(corrections))
    checkSeries({ ...face, copies, penalty });
}

export const savedDraft = new Stored<Saved>({
  name: 'site-box-draft',
  version: 1,
  read(data) {
    const { draft, past, future } = data as unknown as Saved;
    [{ draft }, ...past, ...future].forEach(checkStep);
    return { draft, past, future };
  },
});

function saved(): Saved {
  return savedDraft.value ?? { past: [], future: [] };
}

export function currentDraft(): Draft {
  return saved().draft ?? draftOf(ownBox.value?.tiles ?? DEFAULT_BOX);
}

export const canUndo = (): boolean => saved().past.length > 0;
export const canRedo = (): boolean => saved().future.length > 0;

/** It first takes up what another tab has stored, so that nothing is written over unread. */
function present(): Step {
  savedDraft.refresh();
  ownBox.refresh();
  return { draft: saved().draft, tiles: ownBox.value?.tiles };
}

function goTo({ draft, tiles }: Step, past: Step[], future: Step[]): void {
  savedDraft.set({ draft, past: past.slice(0, DEPTH), future });
  if (tiles !== ownBox.value?.tiles) chooseBox(tiles);
}

/** Makes one step to undo, unless it would change nothing. */
export function change(changesOf: (draft: Draft) => Step): void {
  const before = present();
  const draft = currentDraft();
  const after = { ...before, ...changesOf(draft) };
  const afterDraft = after.draft ?? draftOf(after.tiles ?? DEFAULT_BOX);
  if (after.tiles === before.tiles && JSON.stringify(afterDraft) === JSON.stringify(draft)) return;
  goTo(after, [before, ...saved().past], []);
}

export function undo(): void {
  const now = present();
  const [step, ...past] = saved().past;
  if (step) goTo(step, past, [now, ...saved().future]);
}

export function redo(): void {
  const now = present();
  const [step, ...future] = saved().future;
  if (step) goTo(step, [now, ...saved().past], future);
}
