import { once } from 'node:events';
import { createServer as createHttpServer, request } from 'node:http';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { LOOPBACK } from '../../../scripts/ports.js';

/** A network between a device and a server, which can fail as real ones do. */
export async function faultyNetwork(port) {
  const links = new Set();
  let dropOn;
  const server = createServer((device) => {
    const link = { sockets: [device, connect(port, LOOPBACK)], isSilent: false };
    const [, upstream] = link.sockets;
    const cut = () => link.sockets.forEach((socket) => socket.destroy());
    links.add(link);
    for (const socket of link.sockets) socket.on('error', cut).on('close', () => link.isSilent || cut());
    device.on('data', (bytes) => link.isSilent || upstream.write(bytes));
    upstream.on('data', (bytes) => {
      if (!dropOn || !bytes.includes(dropOn)) return link.isSilent || device.write(bytes);
      dropOn = undefined;
      cut();
    });
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => {
    server.close();
    for (const { sockets } of links) sockets.forEach((socket) => socket.destroy());
  });
  return {
    url: `http://${LOOPBACK}:${server.address().port}`,
    /** Loses the next message from the server that holds this text, and breaks its connection. */
    loseAnswer: (text) => (dropOn = text),
    hasLost: () => !dropOn,
    /** The open connections carry nothing more, and nobody is told, as when a phone changes network. */
    silence: () => links.forEach((link) => (link.isSilent = true)),
  };
}

/** A proxy that serves a server under a path, and lets no WebSocket through, as some schools' do. */
export async function proxyWithoutWebSockets(port, prefix) {
  const server = createHttpServer((asked, answer) => {
    if (asked.headers.upgrade || !asked.url.startsWith(prefix)) return answer.writeHead(404).end();
    const { method, headers } = asked;
    const path = asked.url.slice(prefix.length - 1);
    const upstream = request({ host: LOOPBACK, port, path, method, headers, agent: false }, (given) => {
      given.on('error', () => answer.destroy());
      given.pipe(answer.writeHead(given.statusCode, given.headers));
    });
    upstream.on('error', () => (answer.headersSent ? answer.destroy() : answer.writeHead(502).end()));
    answer.on('close', () => upstream.destroy());
    asked.pipe(upstream);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://${LOOPBACK}:${server.address().port}${prefix}` };
}
