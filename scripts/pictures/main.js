// Makes the manual's pictures from the built product. Name some to make only those: `npm run pictures -- class`.
import { writeFileSync } from 'node:fs';
import { freePort } from '../ports.js';
import { startBrowser } from './browser.js';
import { FOLDER, PICTURES } from './list.js';
import { withPalette } from './png.js';
import { startServer } from './server.js';

const named = process.argv.slice(2);
const unknown = named.filter((name) => !PICTURES.includes(name));
if (unknown.length) {
  console.error(`No picture is named ${unknown.join(' or ')}. Use: ${PICTURES.join(', ')}.`);
  process.exit(1);
}

const port = await freePort();
const browser = await startBrowser(port);

/** Each picture has a new server, so that it does not depend on the rooms of those before it. */
async function make(name) {
  const file = `${FOLDER}/${name}.png`;
  const server = await startServer(port);
  try {
    const { default: take } = await import(`./pages/${name}.js`);
    const png = await withPalette(await take(browser));
    writeFileSync(file, png);
    console.log(`${file}: ${Math.round(png.length / 1000)} kB`);
  } catch (error) {
    console.error(`${file} could not be made: ${error.message}`);
    process.exitCode = 1;
  }
  await browser.closePages();
  await server.stop();
}

try {
  for (const name of named.length ? named : PICTURES) await make(name);
} finally {
  await browser.close();
}
