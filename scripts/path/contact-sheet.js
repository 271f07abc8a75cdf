// A page with a picture of every puzzle of the path, to judge the choice by eye. It lies in build/.
import { hexacodo } from './engine.js';

const { formatPuzzle, parsePuzzleSet } = hexacodo;

export function contactSheet(sets) {
  let number = 0;
  const picture = (puzzle) =>
    `<div>${++number}<hexacodo-puzzle mode="print" puzzle="${formatPuzzle(puzzle)}"></hexacodo-puzzle></div>`;
  const chapters = Object.entries(sets).map(
    ([idea, set]) =>
      `<h2>${idea}</h2><section>${parsePuzzleSet(set).puzzles.map(picture).join('\n')}</section>`,
  );
  return `<!doctype html>
<meta charset="utf-8">
<title>The path</title>
<style>section { display: grid; grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); gap: 4px }</style>
<script src="../dist/hexacodo.js"></script>
${chapters.join('\n')}
`;
}
