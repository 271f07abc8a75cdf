// What the tests and the benchmark take from the built server. It is not a public entry.
export { startServer } from './server.js';
export { openStore } from './store/open.js';
