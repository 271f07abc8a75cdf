// A CommonJS file, which shares the types of the ES files in its project.
import engine = require('hexacodo');
import { arena } from 'hexacodo/arena';
import { HexacodoBoard } from 'hexacodo/board';
import { HexacodoTile } from 'hexacodo/elements';
import { joinRoom } from 'hexacodo/online';
import { HexacodoRoom } from 'hexacodo/room';

const board: HexacodoBoard = document.createElement('hexacodo-board');
board.game = new engine.Game({ players: 2 });

// @ts-expect-error There is no such contact rule.
new engine.Game({ players: 2, rules: { contact: 'some' } });
// @ts-expect-error It needs its options.
arena();
// @ts-expect-error A list is an array.
new HexacodoBoard().players = 2;
// @ts-expect-error A rotation is a number.
new HexacodoTile().rotation = 'left';
// @ts-expect-error It needs a server and a code.
joinRoom();
// @ts-expect-error A code is text.
new HexacodoRoom().code = true;
