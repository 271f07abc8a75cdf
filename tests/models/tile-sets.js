// Boxes that a family might own. The browser tests use them too, so this imports nothing.
const COLOURS = ['red', 'blue', 'grey', 'green', 'yellow', 'orange'];

function box({ colours = COLOURS, step = 1 } = {}) {
  const pipsFrom = (first) => colours.map((_, edge) => ((first + 5 + edge * step) % 6) + 1);
  return [
    ...[1, 2, 3, 4, 5, 6].map((first) => ({
      series: String(first),
      copies: 8,
      penalty: 1,
      colours,
      pips: pipsFrom(first),
    })),
    { series: 'P', copies: 8, penalty: 5, pips: pipsFrom(1) },
    { series: 'C', copies: 8, penalty: 10, colours },
  ];
}

export const REVERSED = box({ step: 5 });
export const RECOLOURED = box({ colours: ['red', 'green', 'orange', 'blue', 'grey', 'yellow'] });
export const NO_JOKER = box().slice(0, 6);
/** Series 2 has the face of series 1. */
export const TWINS = box().map((series, at, [first]) => (at === 1 ? { ...first, series: '2' } : series));
/** Each series costs its place in the set. */
export const COSTLY = box().map((series, at) => ({ ...series, penalty: at + 1 }));
export const LETTERED = box().map((series, at) => ({ ...series, series: 'ABDEFGHJ'[at] }));
export const ONE_TILE = [{ ...box()[0], copies: 1 }];
