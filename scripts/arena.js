// `npm run arena`. npm runs it from the project's folder, but a bot's path starts where npm was called.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'arena');
await import('../dist/arena/command.js');
