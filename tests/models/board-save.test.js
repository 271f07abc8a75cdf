import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { defaultTiles } from '../../src/index.js';
import { loadMatch, memoryStorage } from './support.js';

const TWO = { players: 'human human', hands: 'open' };
const TILES = defaultTiles().slice(2);
const CHANGES = [
  [{ handSize: 4 }, ({ rules }) => rules.handSize === 4],
  [{ players: 'human human human' }, ({ players }) => players === 3],
  [{ tiles: TILES }, ({ rules }) => rules.tiles.length === TILES.length],
];

function choose({ save, match }, choices) {
  match.rematch({ ...save.nextLineup, ...save.display, ...choices });
}

describe('attributes that have changed since the save', () => {
  it.each(CHANGES)('apply at once if no person has moved: %#', (change, isApplied) => {
    const { storage } = loadMatch(TWO);
    expect(isApplied(loadMatch({ ...TWO, ...change }, { storage }).match.game)).toBe(true);
  });

  it.each(CHANGES)(
    'apply from the next match otherwise, however many moves and reloads come first: %#',
    (change, isApplied) => {
      const { storage, move } = loadMatch(TWO);
      move();
      loadMatch({ ...TWO, ...change }, { storage }).move();
      const { match } = loadMatch({ ...TWO, ...change }, { storage });
      expect([match.game.history.length, isApplied(match.game)]).toEqual([2, false]);
      match.rematch();
      expect(isApplied(match.game)).toBe(true);
    },
  );

  it("leave alone the panel's choices that they do not touch", () => {
    const first = loadMatch(TWO);
    choose(first, { draw: 'free', names: ['Zoé'] });
    const { match } = loadMatch({ ...TWO, handSize: 4 }, first);
    expect(match.game.rules).toMatchObject({ draw: 'free', handSize: 4 });
    expect(match.state.seats[0].name).toBe('Zoé');
  });

  it("win over the panel's names", () => {
    const first = loadMatch({ ...TWO, names: 'A' });
    choose(first, { names: ['Zoé'] });
    expect(['A', 'B'].map((names) => loadMatch({ ...TWO, names }, first).match.state.seats[0].name)).toEqual([
      'Zoé',
      'B',
    ]);
  });

  it("give way whole where the person's seats do not fit the page's box", () => {
    const first = loadMatch(TWO);
    choose(first, { players: Array(6).fill('human') });
    expect(loadMatch({ ...TWO, tiles: TILES.slice(3) }, first).match.game.players).toBe(2);
  });

  it('wait too in a save of the first release', () => {
    const storage = memoryStorage();
    storage.set('hexacodo:board:k', readFileSync('tests/fixtures/board-1.json', 'utf8'));
    const { match } = loadMatch({ ...TWO, rounds: 2, handSize: 5 }, { storage });
    expect([match.state.round, match.game.rules.handSize]).toEqual([2, 3]);
    match.rematch();
    expect(match.game.rules.handSize).toBe(5);
  });
});

describe('a change of attributes while the board is in use', () => {
  function restored(inputs) {
    const first = loadMatch({ ...TWO, handSize: 5 });
    first.move();
    return loadMatch(inputs, first);
  }

  it('starts a new match', () => {
    const { match, configure } = restored({ ...TWO, handSize: 5 });
    configure({ handSize: 4 });
    expect([match.game.history, match.game.rules.handSize]).toEqual([[], 4]);
  });

  it('does not when a framework sets, a moment late, what the save was made under', () => {
    const { match, configure, save } = restored({});
    configure({ ...TWO, handSize: 5, seed: 3 });
    expect([match.game.history.length, save.nextLineup.handSize]).toEqual([1, 5]);
  });

  it('waits for the next match when a script makes it as the page loads', () => {
    const { match, configure, save } = restored({ ...TWO, handSize: 5 });
    configure({ tiles: TILES }, { isLoading: true });
    expect([match.game.history.length, save.nextLineup.tiles]).toEqual([1, TILES]);
  });
});

describe('an even deal', () => {
  it('is no change to a save that does not name its deal', () => {
    const first = loadMatch(TWO);
    expect(first.storage.get('hexacodo:board:k')).not.toMatch(/"deal":"/);
    expect(loadMatch(TWO, first).match.game.toJSON()).toEqual(first.match.game.toJSON());
  });

  it('that the person chose gives way to a page that now seats four', () => {
    const first = loadMatch(TWO);
    choose(first, { deal: 'even' });
    const { save } = loadMatch({ ...TWO, players: 'human human human human' }, first);
    expect(save.value.progress.lineup).toMatchObject({ deal: 'random', players: { length: 4 } });
  });
});
