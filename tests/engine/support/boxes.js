// Tile sets that an owner of another box, or of part of one, might give.
import { BOX } from '../reference/rules.js';

const OTHER_ORDER = ['red', 'green', 'orange', 'blue', 'yellow', 'grey'];

const isStandard = ({ colours, pips }) => !!colours && !!pips;
const reversePips = (tile) =>
  tile.pips ? { ...tile, pips: tile.pips.map((_, edge) => tile.pips.at(-edge)) } : tile;
const reorder = (tile) => (tile.colours ? { ...tile, colours: OTHER_ORDER } : tile);
const inStandards = (change) => BOX.map((tile) => (isStandard(tile) ? change(tile) : tile));
const only = (names) => [...names].map((name) => BOX.find(({ series }) => series === name));
const withCopies = (copies) => BOX.map((tile) => ({ ...tile, copies }));

export const BOXES = {
  'pips the other way': BOX.map(reversePips),
  'colours in another order': BOX.map(reorder),
  'pips the other way, but not on the joker': inStandards(reversePips),
  'another order, but not on the joker': inStandards(reorder),
  'jokers listed first': only('CP654321'),
  'two series of one face': BOX.map((tile) => (tile.series === '2' ? { ...BOX[0], series: '2' } : tile)),
  'six series of one face': inStandards(({ series }) => ({ ...BOX[0], series })),
  'no points joker': only('123456C'),
  'no joker': only('123456'),
  'two copies of each joker': BOX.map((tile) => (isStandard(tile) ? tile : { ...tile, copies: 2 })),
  'three series and the jokers': only('123PC'),
  'one series and the jokers': only('1PC'),
  'four copies': withCopies(4),
  'two copies': withCopies(2),
  'one copy': withCopies(1),
  'pips from 1 to 3, twice': BOX.map((tile) =>
    tile.pips ? { ...tile, pips: tile.pips.map((count) => ((count - 1) % 3) + 1) } : tile,
  ),
  'one plain red series': [{ series: 'R', copies: 64, penalty: 1, colours: Array(6).fill('red') }],
};
