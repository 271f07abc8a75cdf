// The engine's public names. Each is a promise: tests/package/public-names.test.js pins them.
export * from './play.js';
export * from './puzzles/index.js';
