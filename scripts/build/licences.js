import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of the package that a file belongs to, if it is in node_modules. */
const packageOf = (file) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^(licen[sc]e|copying)/i.test(entry));
  if (!file && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const text = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : `By ${author?.name ?? author ?? 'its authors'}. The package names its licence, and holds no text of it.`;
  return `== ${name} ${version} (${license ?? 'see below'}) ==\n\n${text}\n`;
}

/** The licence of every package that has code in these chunks. */
export function licencesOf(chunks) {
  const files = chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => !id.startsWith('\0'));
  const notices = [...new Set(files.map(packageOf))].filter(Boolean).map(noticeOf);
  return ['The files of this folder include these libraries.\n', ...new Set(notices.sort())].join('\n');
}
