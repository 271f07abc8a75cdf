import { formatCell, ORIGIN } from '../../../src/cells.js';
import { gridOver } from '../../../src/grid.js';
import { MAX_TILES } from '../../../src/limits.js';
import { parseBoard } from '../../../src/notation/board.js';
import { parseCells, placementsIn } from '../../../src/notation/moves.js';
import { KINDS } from '../../../src/puzzles/kinds/index.js';
import { legalMovesIn } from '../../../src/puzzles/played.js';
import { refusalAlone } from '../../../src/puzzles/position.js';
import { emptyPuzzle, writePuzzle } from '../../../src/puzzles/puzzle.js';
import { rotationsOn } from '../../../src/rotations.js';
import type { Cell, Placement, TileSet } from '../../../src/types.js';
import { type Edge, faultsOf } from '../../../src/verdict.js';
import { excessOf } from './draft.js';
import type { Canvas, Draft, Lack } from './types.js';

/** The grid starts seven cells across, and grows with the drawing. */
export function canvasOf(draft: Draft): Canvas {
  const { kind, hands, spareTurns, tiles } = draft;
  const placed = parseBoard(draft.board, tiles);
  const palette = tiles.filter(({ copies }) => copies).map(({ series }) => series);
  const holes = KINDS[kind].hasCells ? parseCells(draft.cells) : [];
  const grid = gridOver([...gridOver([ORIGIN], 2), ...placed, ...holes], 1);
  const excess = excessOf(draft);
  const lack = excess ? 'larger-box' : lackOf(draft, holes);
  const turns = Math.max(1, Math.min(hands[0]!.length + spareTurns, MAX_TILES));
  return {
    draft,
    placed,
    holes,
    cells: [...grid, ...placed, ...holes],
    palette,
    allowed: allowedOn(grid, placed, palette, tiles),
    faults: wrongContacts(placed, tiles),
    excess,
    lack,
    puzzle: lack
      ? undefined
      : writePuzzle({ ...emptyPuzzle(kind, tiles), board: placed, cells: holes, hands, turns }),
  };
}

function lackOf({ kind, board, hands: [own, other] }: Draft, holes: Cell[]): Lack | undefined {
  const { hasCells, joinsGroups, hasOpponent } = KINDS[kind];
  if (hasCells && holes.length !== own!.length) return 'even-hand';
  if (!own || (joinsGroups && !board)) return 'tiles';
  return hasOpponent && !other ? 'opponent' : undefined;
}

/** Each tile is judged against those before it, as if it were being laid. */
function wrongContacts(placed: Placement[], tiles: TileSet): Edge[] {
  const empty = emptyPuzzle('bridge', tiles);
  return placed.flatMap((tile, index) => {
    const refusal = refusalAlone({ ...empty, board: placed.slice(0, index), hands: [tile.series] }, tile);
    return refusal ? faultsOf(tile, refusal) : [];
  });
}

/** Any tile may go on any free cell. It turns by itself where it fits, and elsewhere lies as the person turns it. */
function allowedOn(grid: Cell[], board: Placement[], palette: string[], tiles: TileSet): Placement[] {
  const fitting = placementsIn(
    legalMovesIn({ ...emptyPuzzle('bridge', tiles), board, hands: [palette.join('')] }),
  );
  const keyOf = (series: string, cell: Cell): string => series + formatCell(cell);
  const decided = new Set([
    ...fitting.map((tile) => keyOf(tile.series, tile)),
    ...board.flatMap((tile) => palette.map((series) => keyOf(series, tile))),
  ]);
  const others = palette.flatMap((series) =>
    grid.flatMap((cell) => (decided.has(keyOf(series, cell)) ? [] : rotationsOn(series, cell))),
  );
  return [...fitting, ...others];
}
