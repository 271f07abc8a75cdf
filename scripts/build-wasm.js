// Compiles each entry of assembly/ to build/<name>.wasm. Name some targets to build only those.
import { existsSync, readFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const named = process.argv.slice(2);
const targets = named.length ? named : Object.keys(JSON.parse(readFileSync('asconfig.json', 'utf8')).targets);

for (const target of targets) {
  const entry = `assembly/${target}.ts`;
  if (!existsSync(entry)) continue;
  const { error } = await asc.main([entry, '--target', target], { stderr: process.stderr });
  if (error) process.exit(1);
}
