import type { Game } from '../../src/game.js';
import { formatBoard, parseBoard } from '../../src/notation/board.js';
import { checkPlacement } from '../../src/verdict.js';
import type { Placement, Rules, Turn } from '../../src/types.js';
import { sameCell } from '../../src/cells.js';
import { faultsOf, type Scene } from '../table/scene.js';

/** One moment of a round, ready to draw. A plain list of moves has no hands. */
export interface Position {
  scene: Scene;
  turn?: number;
  hands?: string[][];
}

export interface GamePosition extends Position {
  hands: string[][];
  /** The first letter is drawn first. */
  reserve: string;
}

export function sceneOf(placed: Placement[], history: Turn[], rules: Rules): Scene {
  const last = history
    .map(({ move }) => move)
    .filter((move) => move.kind === 'place')
    .at(-1);
  const scene = { tiles: rules.tiles, placed, last };
  if (!last || rules.contact === 'all') return scene;
  // Where one matching edge is enough, the stricter rule says which edges should not glow.
  const others = formatBoard(placed.filter((tile) => !sameCell(tile, last)));
  return { ...scene, dull: faultsOf(last, checkPlacement(others, last, { ...rules, contact: 'all' })) };
}

export function positionOf(game: Game): GamePosition {
  const { board, hands, reserve, rules } = game.toSetup();
  return {
    scene: sceneOf(parseBoard(board, rules.tiles), game.history, rules),
    turn: game.result ? undefined : game.turn,
    hands: hands.map((hand) => [...hand]),
    reserve,
  };
}
