// The manifest comes from doc comments, so it is checked against what the built elements really are.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { scriptCode } from '../../scripts/size/measure.js';
import { run } from './support/folders.js';
import { typeCheck } from './support/type-check.js';

const { app } = inject('folders');
const manifest = JSON.parse(
  readFileSync(join(app, 'node_modules/hexacodo/dist/custom-elements.json'), 'utf8'),
);
const elements = manifest.modules.flatMap(({ declarations }) => declarations);

const inModule = (file) => manifest.modules.find(({ path }) => path === file).declarations;
const board = elements.find(({ tagName }) => tagName === 'hexacodo-board');

const namesOf = (list = []) => list.map(({ name }) => name).sort();
const listed = (kind) => [...new Set(elements.flatMap((element) => namesOf(element[kind])))];
const inScript = (pattern) => [...new Set(scriptCode().match(pattern))];

/** A doc comment may spell out such a type with `@type`, so it could differ from the real one. */
const LIST_OF_VALUES = /^['\d]/;
/** A statement that compiles only if two types are the same. */
const sameType = (real, stated) => `true satisfies Same<${real}, ${stated}>;`;

describe('the custom-elements manifest', () => {
  it.each([
    ['hexacodo/elements', inModule('dist/elements.js')],
    ['hexacodo/room', [...inModule('dist/room.js'), board]],
  ])('lists every element of %s, with its tag and the attributes that it observes', async (entry, own) => {
    const described = own.map(({ name, tagName, attributes }) => [
      name,
      { tagName, attributes: namesOf(attributes) },
    ]);
    expect(Object.fromEntries(described)).toEqual(JSON.parse(await run(app, 'node', 'elements.js', entry)));
  });

  it("has the room pass on each of the board's parts, but those of a match on one screen", () => {
    const [, passedOn] = /`(table tile [^`]+)`/.exec(readFileSync('components/views/room/board.ts', 'utf8'));
    const kept = namesOf(board.cssParts).filter((name) => !passedOn.split(/\s+/).includes(name));
    expect(kept).toEqual(['hand-over', 'match-kind', 'new-game-button', 'start-button']);
  });

  it('lists every event that is fired', () => {
    const fired = inScript(/(?<=emit\(.)hexacodo-[a-z-]+/g);
    expect(fired).toContain('hexacodo-move');
    expect(listed('events')).toEqual(expect.arrayContaining(fired));
  });

  it('lists every CSS property that the styles read, and no other', () => {
    expect(listed('cssProperties').sort()).toEqual(inScript(/--hexacodo-[a-z-]+/g).sort());
  });

  it.each([
    ['hexacodo/elements', inModule('dist/elements.js')],
    ['hexacodo/board', [board]],
    ['hexacodo/room', [...inModule('dist/room.js'), board]],
  ])('gives the tags, members, values and events that %s types', async (entry, registered) => {
    const uses = registered.flatMap(({ tagName, members, events }) => [
      ...members.map(({ name, type }) => {
        const real = `HTMLElementTagNameMap['${tagName}']['${name}']`;
        return sameType(real, type && LIST_OF_VALUES.test(type.text) ? type.text : real);
      }),
      ...events.map(({ name, type }) =>
        sameType(`DocumentEventMap['${name}']`, type?.text ?? 'CustomEvent<null>'),
      ),
    ]);
    const opening = [
      `import '${entry}';`,
      "import type { ErrorCode, Hint, Move, Puzzle, PuzzleResult, Result } from 'hexacodo';",
      'type Same<A, B> = [A, B] extends [B, A] ? true : false;',
    ];
    const written = { 'manifest.ts': [...opening, ...uses].join('\n') };
    expect(await typeCheck(app, { written })).toBe('');
  });
});
