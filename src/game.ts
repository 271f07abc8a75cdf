import { fail } from './errors.js';
import { readInteger, readList, readObject, reject, within } from './input.js';
import { MAX_MOVES } from './limits.js';
import { readMove, writeMove } from './notation/moves.js';
import { deal, emptyTable, type Position, readPlayers, readSetup, writeSetup } from './position.js';
import { readSeed, seedWords } from './random.js';
import { copyRules, resolveRules, RULE_NAMES } from './rules.js';
import { openSave, readFields } from './save.js';
import type { Move, Result, Rules, Seed, Setup, Turn, Verdict, View } from './types.js';
import { judge } from './verdict.js';
import { readView } from './view.js';
import { listMoves, resultOf } from './wasm/referee.js';
import { sampleDeal } from './wasm/solver.js';

export interface GameOptions {
  players: number;
  seed?: Seed;
  rules?: Partial<Rules>;
  /** The seat that plays first. */
  opener?: number;
}

export interface SavedGame {
  version: 1;
  rules: Rules;
  /** The position before the first move. */
  deal: Required<Omit<Setup, 'rules'>>;
  moves: string[];
}

const SAVE_VERSION = 1;

/** One round. Seats count from 0. It is plain data: there is nothing to free. */
export class Game {
  // These are not #private, which would fail behind the proxies that Vue and Svelte put around state.
  /** The position before each move, and then the current one. */
  private positions: Position[];
  private moves: Move[];

  constructor(options: GameOptions) {
    const { players, seed, rules, opener = 0 } = readObject(options, 'The options');
    const table = emptyTable(readPlayers(players), resolveRules(rules));
    const turn = readInteger(opener, 'opener', 0, table.players - 1);
    this.positions = [deal({ ...table, turn }, readSeed(seed))];
    this.moves = [];
  }

  static fromSetup(setup: Setup): Game {
    return Game.of([readSetup(setup)]);
  }

  /** One possible deal of the tiles that a seat cannot see, for bots to search. */
  static fromView(view: View, options: { seed?: Seed } = {}): Game {
    const { seed } = readObject(options, 'The options');
    return Game.of([sampleDeal(readView(view), seedWords(readSeed(seed)))]);
  }

  /** Opens what `toJSON` gave, as data or as JSON text. */
  static fromJSON(saved: unknown): Game {
    return openSave(saved, 'The saved game', SAVE_VERSION, ({ rules, deal, moves }) => {
      const setup = readFields(deal, 'deal', ['board', 'hands', 'reserve', 'turn', 'passes']);
      const game = Game.of([readSetup({ ...setup, rules: readFields(rules, 'rules', RULE_NAMES) })]);
      readList(moves, 'moves', 0, MAX_MOVES, 'bad-save').forEach((move, index) =>
        within(`Move ${index + 1}`, () => game.play(move as string)),
      );
      return game;
    });
  }

  private static of(positions: Position[], moves: Move[] = []): Game {
    return Object.assign(Object.create(Game.prototype) as Game, { positions, moves });
  }

  private get position(): Position {
    return this.positions[this.moves.length]!;
  }

  get players(): number {
    return this.position.players;
  }

  get rules(): Rules {
    return copyRules(this.position.rules);
  }

  get turn(): number {
    return this.position.turn;
  }

  /** Undefined until the round is over. */
  get result(): Result | undefined {
    return resultOf(this.position);
  }

  /** Every move so far, oldest first. */
  get history(): Turn[] {
    return this.moves.map((move, index) => ({ seat: this.positions[index]!.turn, move: { ...move } }));
  }

  /** Empty once the round is over. */
  legalMoves(): Move[] {
    return listMoves(this.position);
  }

  /** Throws only for what is not a move at all. */
  check(move: Move | string): Verdict {
    const outcome = judge(this.position, readMove(move));
    return 'ok' in outcome ? outcome : { ok: true };
  }

  /** An illegal move throws and changes nothing. */
  play(move: Move | string): void {
    const checked = readMove(move);
    const outcome = judge(this.position, checked);
    if ('ok' in outcome) fail(outcome.code, `"${writeMove(checked)}" is not legal. ${outcome.message}`);
    this.positions.push(outcome);
    this.moves.push(checked);
  }

  undo(): void {
    if (!this.moves.pop()) fail('nothing-to-undo', 'There is no move to undo.');
    this.positions.pop();
  }

  clone(): Game {
    return Game.of([...this.positions], [...this.moves]);
  }

  /** What one seat knows. Until the round is over, nothing in it depends on hidden tiles. */
  view(seat: number): View {
    const { board, hands, reserve, turn, passes, rules } = this.toSetup();
    const own = readInteger(seat, 'seat', 0, hands.length - 1);
    const { result, history } = this;
    return {
      seat: own,
      turn,
      board,
      hand: hands[own]!,
      handSizes: hands.map((hand) => hand.length),
      reserveSize: reserve.length,
      passes,
      rules,
      history,
      ...(result && { result }),
    };
  }

  /** The current position, every hand included. */
  toSetup(): Required<Setup> & { rules: Rules } {
    return writeSetup(this.position);
  }

  toJSON(): SavedGame {
    const { rules, board, hands, reserve, turn, passes } = writeSetup(this.positions[0]!);
    const deal = { board, hands, reserve, turn, passes };
    return { version: SAVE_VERSION, rules, deal, moves: this.moves.map(writeMove) };
  }
}

/** A caller's game. It may come from another copy of the package, as when a page has the script and a bundle. */
export function readGame(value: unknown): Game {
  if (value instanceof Game) return value;
  const foreign = value as Partial<Game> | undefined;
  return foreign?.toSetup && typeof foreign.toJSON === 'function'
    ? Game.fromJSON(foreign.toJSON())
    : reject('bad-option', 'game', 'a Game', value);
}
