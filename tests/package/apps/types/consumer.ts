// This compiles only if the declarations are complete, and are not `any`.
import { arena, BotError } from 'hexacodo/arena';
import { addLanguage, type Translation } from 'hexacodo/board';
import 'hexacodo/elements';
import { createRoom, joinRoom, type Room } from 'hexacodo/online';
import {
  type Bot,
  Game,
  HexacodoError,
  hint,
  type Hint,
  type MatchSource,
  type Move,
  type Result,
} from 'hexacodo';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** `exactly<string>()(value, true)` compiles only if that is the very type of the value. */
function exactly<Expected>(): <Actual>(value: Actual, same: Same<Actual, Expected>) => void {
  return () => undefined;
}

const game = new Game({ players: 2, seed: 7 });
exactly<Move[]>()(game.legalMoves(), true);
exactly<Hint>()(hint(game.view(0)), true);
exactly<string>()(new HexacodoError('bad-option', 'Why').message, true);
// @ts-expect-error There is no such contact rule.
new Game({ players: 2, rules: { contact: 'some' } });

const bot: Bot = () => ({ kind: 'pass' });
arena({ bots: [bot, 'expert'], rounds: 10 }).then(
  ({ margins }) => exactly<number[]>()(margins, true),
  (error) => error instanceof BotError && exactly<string>()(error.record, true),
);

const board = document.createElement('hexacodo-board');
exactly<Game | undefined>()(board.game, true);
exactly<Promise<Hint>>()(board.hint(), true);
board.players = ['human', 'expert'];
// @ts-expect-error A list is an array.
board.players = 2;
exactly<MatchSource | undefined>()(board.source, true);

const german: Translation = {
  tile: { colours: { red: 'rot' }, tiles: { one: '# Stein', other: '# Steine' } },
};
addLanguage('de', german);
// @ts-expect-error There is no such message.
addLanguage('de', { tile: { colors: {} } });

board.addEventListener('hexacodo-move', ({ detail }) => exactly<Move>()(detail.move, true));
document.addEventListener('hexacodo-round-end', ({ detail }) => exactly<Result>()(detail.result, true));

const created = await createRoom('https://play.example.org', { players: ['human', 'easy'], rounds: 3 });
exactly<string>()(created.code, true);
const room = await joinRoom('https://play.example.org', created.code, { name: 'Ada' });
exactly<Room>()(room, true);
exactly<'connecting' | 'waiting' | 'playing' | 'offline' | 'expired'>()(room.status, true);
board.source = room;
// @ts-expect-error A room needs its players.
await createRoom('https://play.example.org', {});
