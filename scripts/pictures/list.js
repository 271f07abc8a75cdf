// Each file of pages/ makes the picture of its name. Its default export takes the browser, and gives a PNG.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

export const FOLDER = 'docs/pictures';

export const PICTURES = readdirSync(new URL('pages', import.meta.url)).map((file) => basename(file, '.js'));
