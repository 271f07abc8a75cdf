// Finds the bot that a name stands for: a built-in one, a module's default export, or a level of another release.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bot, Move, View } from '../../types.js';
import { builtInBot } from '../built-in.js';
import type { NamedBot } from '../names.js';
import { localPlayer, type Player } from '../player.js';

interface Loaded {
  default?: unknown;
  chooseMove?(view: View, options: object): Move;
}

const PACKAGE = 'hexacodo';

export async function loadPlayer({ source, level, budget }: NamedBot): Promise<Player> {
  if (!source) return localPlayer(builtInBot(level!, budget), false);
  const { default: bot, chooseMove } = (await import(pathToFileURL(findModule(source)).href)) as Loaded;
  if (!level && typeof bot === 'function') return localPlayer(bot as Bot, true);
  if (!chooseMove) {
    throw new Error(
      level
        ? 'Only a release has levels, and this exports no chooseMove.'
        : 'It must export a bot function as its default.',
    );
  }
  return localPlayer(
    (view, { seed }) => chooseMove(view, { ...budget, level: level ?? 'expert', seed }),
    false,
  );
}

function findModule(source: string): string {
  const path = resolve(source);
  if (existsSync(path)) return statSync(path).isDirectory() ? findRelease(path) : path;
  return resolveFrom(process.cwd(), source, `There is no file ${path}, and no package of that name.`);
}

/** Node alone would look in the folders above too, and might find the release that is running. */
function findRelease(folder: string): string {
  const root = [folder, join(folder, 'node_modules', PACKAGE)].find(isRelease);
  if (!root) throw new Error(`${PACKAGE} is neither built nor installed in ${folder}.`);
  return resolveFrom(root, PACKAGE, `The release in ${root} is not built: run "npm run build" there.`);
}

function isRelease(folder: string): boolean {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).name === PACKAGE;
}

function resolveFrom(folder: string, name: string, problem: string): string {
  try {
    return createRequire(join(folder, 'package.json')).resolve(name);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND' ? new Error(problem) : error;
  }
}
