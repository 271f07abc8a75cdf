// Two devices that play one endless match. The server and the relay are sent the same messages.
import { randomUUID } from 'node:crypto';
import { keyOf, playDeals } from './deals.js';
import { Device, valueIn } from './device.js';

const ROUNDS = playDeals();
const ROUND_LIST = [...ROUNDS.values()];
let relayedRounds = 0;
let requests = 0;

export class Table {
  /** The number of the round. */
  deal = 0;
  #devices;
  #isRelayed;
  #turns;
  #turn;

  static async open({ port, isRelay }) {
    const table = new Table();
    const [first, second] = await Promise.all([new Device().connect(port), new Device().connect(port)]);
    table.#devices = [first, second];
    table.#isRelayed = isRelay;
    const { code } = isRelay
      ? { code: randomUUID() }
      : await first.ask('create', { players: ['human', 'human'] });
    await first.ask('join', { code, name: 'Ann', claim: randomUUID() });
    const told = isRelay || new Promise((resolve) => (first.onUpdate = resolve)).then(valueIn);
    const { update } = await second.ask('join', { code, name: 'Bob', claim: randomUUID() });
    table.#begin(await told, update);
    return table;
  }

  /**
   * Plays a move, and deals again if it ends the round. It gives the milliseconds from sending the move to the
   * other seat's update.
   */
  async move() {
    const turn = this.#turn++;
    const { seat, move } = this.#turns[turn];
    const id = String(requests++).padStart(32, '0');
    const { ms } = await this.#send(
      seat,
      'play',
      `{"deal":${this.deal},"turn":${turn},"move":"${move}","id":"${id}"}`,
    );
    if (this.#turn === this.#turns.length) {
      const { answer, update } = await this.#send(0, 'nextRound', `{"deal":${this.deal}}`);
      this.#begin(valueIn(answer).update, valueIn(update));
    }
    return ms;
  }

  close() {
    for (const device of this.#devices) device.close();
  }

  /** It resolves once the sender has its answer, and the other seat its update. */
  #send(seat, name, json) {
    return new Promise((resolve) => {
      const heard = { answer: undefined, update: undefined, ms: 0 };
      const start = performance.now();
      this.#devices[1 - seat].onUpdate = (update) => {
        heard.ms = performance.now() - start;
        heard.update = update;
        if (heard.answer) resolve(heard);
      };
      this.#devices[seat].send(name, json, (answer) => {
        heard.answer = answer;
        if (heard.update) resolve(heard);
      });
    });
  }

  #begin(first, second) {
    this.deal++;
    this.#turn = 0;
    this.#turns = this.#isRelayed
      ? ROUND_LIST[relayedRounds++ % ROUND_LIST.length]
      : ROUNDS.get(keyOf(first.round.turn, [first.round.hand, second.round.hand]));
  }
}
