// A program written against one release must work in every later one. A release pins its new names in a new fixture.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { publicNames } from './support/names.js';

const promised = {};
for (const file of readdirSync('tests/fixtures').filter((name) => name.startsWith('public-names'))) {
  for (const [group, names] of Object.entries(JSON.parse(readFileSync(`tests/fixtures/${file}`, 'utf8')))) {
    (promised[group] ??= []).push(...names);
  }
}
const present = publicNames();

describe.each(Object.keys({ ...promised, ...present }))('%s', (group) => {
  const missingFrom = (names, other) => (other[group] ?? []).filter((name) => !names[group]?.includes(name));

  it('keeps every name that was promised', () => expect(missingFrom(present, promised)).toEqual([]));
  it('has no name that the fixtures lack', () => expect(missingFrom(promised, present)).toEqual([]));
});
