// Chooses the chapters of the path that demo/path/sets.json lacks, and adds them to it.
// It never replaces one, because people's progress is saved under each chapter's checksum.
// Usage, after `npm run build -- script`: node scripts/path/main.js [IDEA…]
import { readFileSync, writeFileSync } from 'node:fs';
import { CHAPTERS } from './chapters.js';
import { chooseChapter, describe } from './choose.js';
import { contactSheet } from './contact-sheet.js';
import { hexacodo } from './engine.js';

const { formatPuzzleSet, parsePuzzleSet } = hexacodo;

const TARGET = 'demo/path/sets.json';
const SHEET = 'build/path.html';
const read = () => JSON.parse(readFileSync(TARGET, 'utf8'));
const sets = read();
const asked = process.argv.slice(2);
const ideas = CHAPTERS.map(({ idea }) => idea);

const unknown = asked.find((idea) => !ideas.includes(idea));
if (unknown) throw new Error(`No chapter is named "${unknown}". The chapters are ${ideas.join(', ')}.`);

const path = Object.values(sets).flatMap((set) => parsePuzzleSet(set).puzzles.map(describe));
for (const chapter of CHAPTERS.filter(({ idea }) => !asked.length || asked.includes(idea))) {
  if (sets[chapter.idea]) {
    console.log(`${chapter.idea}: kept`);
    continue;
  }
  const { chosen, candidates } = chooseChapter(chapter, path);
  path.push(...chosen);
  // A title is part of what tells one set from another, and the site translates those of the chapters.
  sets[chapter.idea] = formatPuzzleSet({ puzzles: chosen.map(({ puzzle }) => puzzle) });
  writeFileSync(TARGET, `${JSON.stringify(sets, ideas, 2)}\n`);
  console.log(
    `${chapter.idea}: of ${candidates} candidates, efforts ${chosen.map(({ effort }) => effort).join(' ')}`,
  );
}
writeFileSync(SHEET, contactSheet(read()));
console.log(`${SHEET} shows every puzzle.`);
