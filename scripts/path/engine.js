// The parts of the engine that choosing the path's puzzles needs.
import { importSource } from '../source.js';

export const hexacodo = await importSource('index');
export const { seededRandom, shuffle } = await importSource('random');
export const { formatCell, neighbours } = await importSource('cells');
