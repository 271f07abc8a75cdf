import { readFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

/** Compiles `assembly/<target>.ts` for each target of asconfig.json. */
export default async function buildWasm() {
  for (const target of Object.keys(JSON.parse(readFileSync('asconfig.json', 'utf8')).targets)) {
    const { error } = await asc.main([`assembly/${target}.ts`, '--target', target], {
      stderr: process.stderr,
    });
    if (error) throw error;
  }
}
