import { execFileSync } from 'node:child_process';
import { shoot } from '../actions.js';
import { escaped } from '../markup.js';

const ARGUMENTS = ['./sampler.js', 'thrifty', '--rounds', '100'];

/** The last column is a time, which is left out because it differs on each run. */
function aligned(table) {
  const rows = table.map((line) =>
    line
      .split('|')
      .slice(1, -2)
      .map((cell) => cell.trim()),
  );
  const widthOf = (column) => Math.max(...rows.map((cells) => cells[column].length));
  return rows.map(
    (cells) =>
      `| ${cells.map((cell, column) => cell.padEnd(widthOf(column), cell === '---' ? '-' : ' ')).join(' | ')} |`,
  );
}

export default async function (browser) {
  const output = execFileSync(process.execPath, ['../../scripts/arena.js', ...ARGUMENTS], {
    cwd: 'docs/examples',
    // With npm's variables, the arena would look for the bot where npm was started.
    env: {},
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const [summary, , ...table] = output.trim().split('\n');
  const text = escaped([summary, '', ...aligned(table)].join('\n'));
  const terminal = `<pre class="fill"><span class="string">$ npx hexacodo arena ${ARGUMENTS.join(' ')}</span>\n\n${text}</pre>`;
  return shoot(await browser.layout(terminal, { height: 246 }));
}
