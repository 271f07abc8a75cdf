// Speaks Socket.IO's packets on a bare WebSocket. The usual client costs as much as the relay does, so it would
// hold the relay back, and flatter the server.
import WebSocket from 'ws';
import { LOOPBACK } from '../../../scripts/ports.js';

const [OPEN, PING, PONG, CONNECT, EVENT, ANSWER] = ['0', '2', '3', '40', '42', '43'];

export class Device {
  /** It is given the packet's text. */
  onUpdate = () => undefined;
  #socket;
  #onAnswer;

  connect(port) {
    const url = `ws://${LOOPBACK}:${port}/socket.io/?EIO=4&transport=websocket`;
    const socket = (this.#socket = new WebSocket(url, { perMessageDeflate: false }));
    return new Promise((resolve) => {
      socket.on('message', (data) => {
        const text = String(data);
        if (text.startsWith(`${EVENT}["update"`)) this.onUpdate(text);
        else if (text.startsWith(ANSWER) && !text.includes('[{"error"')) this.#onAnswer(text);
        else if (text === PING) socket.send(PONG);
        else if (text.startsWith(OPEN)) socket.send(`${CONNECT}{"protocol":1}`);
        else if (text.startsWith(CONNECT)) resolve(this);
        else throw new Error(`The benchmark did not expect ${text}`);
      });
      socket.on('close', () => {
        if (this.#socket) throw new Error('The server closed a connection.');
      });
    });
  }

  /** One request at a time. `onAnswer` is given the packet's text. */
  send(name, json, onAnswer) {
    this.#onAnswer = onAnswer;
    this.#socket.send(`${EVENT}0["${name}",${json}]`);
  }

  async ask(name, request) {
    return valueIn(await new Promise((resolve) => this.send(name, JSON.stringify(request), resolve)));
  }

  close() {
    this.#socket.close();
    this.#socket = undefined;
  }
}

export function valueIn(packet) {
  return JSON.parse(packet.slice(packet.indexOf('['))).at(-1);
}
