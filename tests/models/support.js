import { BoardSave } from '../../components/models/match/board-save.js';
import { LocalMatch } from '../../components/models/match/local-match.js';
import { Game } from '../../src/index.js';

/** Storage that several tabs share. Each hears of the others only on `flush`, as a tab that was asleep would. */
export function memoryStorage({ room = Infinity } = {}) {
  const texts = new Map();
  const listeners = new Set();
  return {
    texts,
    get: (key) => texts.get(key) ?? null,
    set(key, text) {
      const others = [...texts].reduce((size, [other, { length }]) => size + (other === key ? 0 : length), 0);
      if (text !== null && others + text.length > room) return false;
      if (text === null) texts.delete(key);
      else texts.set(key, text);
      return true;
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    flush: () => listeners.forEach((listener) => listener()),
  };
}

export function rethrow(error) {
  throw error;
}

/** The board's own match, as a page with these properties would load it. */
export function loadMatch(inputs = {}, { storage = memoryStorage(), setup } = {}) {
  const save = new BoardSave(storage);
  const match = new LocalMatch(save, { bots: () => ({}), onError: rethrow });
  const configure = (changes, more) =>
    save.configure({ inputs: { ...inputs, ...changes }, storageKey: 'k', ...more });
  configure({}, { game: setup && Game.fromSetup(setup) });
  return { save, match, storage, configure, move: () => match.play(match.game.legalMoves()[0], 'script') };
}
