// A program written against one release must work in every later one. Add new names to the fixture; never remove one.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { publicNames } from './support/names.js';

const promised = JSON.parse(readFileSync('tests/fixtures/public-names.json', 'utf8'));
const present = publicNames();

describe.each(Object.keys({ ...promised, ...present }))('%s', (group) => {
  const missingFrom = (names, other) => (other[group] ?? []).filter((name) => !names[group]?.includes(name));

  it('keeps every name that was promised', () => expect(missingFrom(present, promised)).toEqual([]));
  it('has no name that the fixture lacks', () => expect(missingFrom(promised, present)).toEqual([]));
});
