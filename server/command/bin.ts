#!/usr/bin/env node
// The command `hexacodo`. Each of its subcommands is a program of its own in dist/, so that neither loads the other.
const isServe = process.argv[2] === 'serve';
if (isServe) process.argv.splice(2, 1);
await import(new URL(isServe ? './command.js' : '../arena/command.js', import.meta.url).href);

export {};
