import { formatPuzzle, parseMove } from 'hexacodo';
import { click, mount, part, stack, target, until } from '../board/support.js';

export * from '../board/support.js';

export const FILL = { kind: 'fill', board: 'Pr5@2,0 6r1@0,0', cells: '3,0 2,-1 1,-1 1,-2', hand: '116C' };
export const FILL_SOLUTION = ['1r2@3,0', 'Cr4@1,-1', '6r1@2,-1', '1r1@1,-2'];
export const BRIDGE = { kind: 'bridge', board: 'Cr4@0,0 6r3@-4,4', hand: '1PC' };
export const BRIDGE_SOLUTION = ['Cr1@-1,1', '1r4@-2,2', 'Pr1@-3,3'];
/** Only 6r0@-2,-1 wins. */
export const WIN = {
  kind: 'win',
  board: '2r0@0,0 2r3@-1,1 Cr3@0,-1 4r0@0,-2 Cr3@-1,-2 5r0@-1,-3 5r3@-1,-4',
  hands: ['256', '133'],
  moves: 3,
};

export const tileOn = (element, cell) => part(element, 'tile', `[data-cell="${cell}"]`);

/** Mounts a puzzle, given or made from its attributes, and waits until it is on show. */
export async function mountPuzzle(puzzle, attributes = '') {
  const given = puzzle ? `puzzle="${formatPuzzle(puzzle)}"` : '';
  const element = await mount(`<hexacodo-puzzle ${given} ${attributes}></hexacodo-puzzle>`);
  await until(() => part(element, 'table'));
  return element;
}

/** Chooses the tile, then its cell: `press` is `click` or `tap`. The tile turns by itself. */
export async function lay(element, text, press = click) {
  const { series, q, r } = parseMove(text);
  await press(
    await until(() => stack(element, series)?.matches(':not([aria-disabled])') && stack(element, series)),
  );
  await press(await until(() => target(element, `${q},${r}`)));
  await until(() => tileOn(element, `${q},${r}`));
}

export async function layAll(element, moves, press = click) {
  for (const move of moves) await lay(element, move, press);
}

/** Presses the hint button, and waits for the step that it shows. */
export async function nextHint(element) {
  const button = () => part(element, 'hint-button', ':not([aria-disabled], .busy)');
  await click(await until(button));
  await element.updateComplete;
  await until(button);
  return part(element, 'status').textContent;
}
