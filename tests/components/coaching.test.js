import { describe, expect, it } from 'vitest';
import { en } from '../../components/locales/en.js';
import { fr } from '../../components/locales/fr.js';
import { describeReason } from '../../components/views/hint/candidate.js';
import { planGameHint } from '../../components/views/hint/game-hint.js';
import { summaryOf } from '../../components/views/replay/review.js';
import { defaultTiles, parseMove } from '../../src/index.js';

const TABLE = { tiles: defaultTiles(), placed: [] };
const [BEST, WEAKER] = ['1r3@1,0', 'Pr3@1,0'].map(parseMove);

describe('a counted reason', () => {
  const reason = (times, insteadOf, rival) => ({
    code: 'next-draws',
    counted: { times, insteadOf, outOf: 10, rival },
  });

  it('compares a good move with a weaker one, and a weaker one with the best', () => {
    expect(describeReason(en, TABLE, reason(5, 1, WEAKER), BEST)).toBe(
      'The next player must draw or pass 5 times in 10, instead of 1 with a weaker move.',
    );
    expect(describeReason(en, TABLE, reason(1, 5, BEST), BEST)).toBe(
      'The next player must draw or pass once in 10, instead of 5 with the best move.',
    );
  });

  it('follows the sentence that says that moves are as good', () => {
    expect(describeReason(fr, TABLE, { code: 'as-good', because: reason(5, 1, WEAKER) }, BEST)).toMatch(
      /qui se valent\. Le joueur suivant .* 5\sfois sur 10, contre 1 /,
    );
  });
});

describe('the chips of a hint', () => {
  it.each([
    [
      ['as-good', 'as-good', 'as-good'],
      [0.87, 0.86, 0.88],
      ['87%', '87%', '87%'],
    ],
    [
      ['as-good', 'as-good', 'not-best'],
      [0.87, 0.85, 0.7],
      ['86%', '86%', '70%'],
    ],
    [
      ['search', 'not-best', 'not-best'],
      [0.49, 0.51, 0.6],
      ['49%', '49%', '60%'],
    ],
  ])('for %j at %j show %j', (codes, chances, texts) => {
    const candidates = codes.map((code, rank) => ({
      move: { kind: 'draw' },
      winRate: chances[rank],
      margin: 0.024,
      reason: { code, cells: [] },
    }));
    const chips = planGameHint(en, TABLE, { move: { kind: 'draw' }, candidates }).candidates;
    expect(chips.map(({ text, detail }) => [text, detail])).toEqual(
      texts.map((text) => [`${text} Draw`, '±3']),
    );
  });
});

describe('the summary of a review', () => {
  const players = [{ kind: 'human' }, { kind: 'bot', level: 'expert' }];

  it.each([
    [0, 0.31, [], 'This deal gave you 3 chances in 10, and you lost none of them.'],
    [0, 0.8, [0.2, 0.12], 'This deal gave you 8 chances in 10, and you lost 3 of them.'],
    [0, 0.8, [0.04], 'This deal gave you 80 chances in 100, and you lost 4 of them.'],
    [0, 0.02, [], 'This deal gave you 2 chances in 100, and you lost none of them.'],
    [0, 0.1, [0.5], 'This deal gave you 1 chance in 10. More came later, and mistakes cost 5.'],
    [1, 0.7, [], 'This deal gave 7 chances in 10 to Expert bot, who lost none of them.'],
  ])('of seat %i, dealt %f, who lost %j', (seat, startChance, losses, sentence) => {
    const review = { seat, startChance, mistakes: losses.map((loss) => ({ loss })) };
    expect(summaryOf(en, { review, players })).toBe(sentence);
  });
});
