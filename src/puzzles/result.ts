// The code that a pupil hands in. Its checksum catches a slip, and is no proof against cheating.
import { fail } from '../errors.js';
import { describe, readInteger, readList, readObject, reject, within } from '../input.js';
import { MAX_NAME } from '../limits.js';
import { packCount, packText, unpackCounts, unpackText } from '../notation/compact.js';
import { type LinkFormat, openLink, sealLink } from '../notation/link.js';
import { type CheckedSet, checksumOf, readLine, readSet } from './set.js';
import type { PuzzleOutcome, PuzzleResult, PuzzleSet } from './set-types.js';

const LINK: LinkFormat = { kind: 'c', version: 1, name: 'result code', code: 'bad-result' };
const FIELDS = 3;
const MAX_COUNT = 1_000_000_000;

export function formatPuzzleResult(result: PuzzleResult, set: PuzzleSet): string {
  return packResult(result, readSet(set));
}

export function packResult(result: PuzzleResult, set: CheckedSet): string {
  const { name, puzzles } = readResult(result, set);
  const counts = puzzles.flatMap(({ solved, hints, seconds }) => [2 * hints + Number(solved), seconds]);
  return sealLink(LINK, [checksumOf(set), packText(name), counts.map(packCount).join('')]);
}

/** It throws `other-set` for an intact code that belongs to another set. */
export function parsePuzzleResult(text: string, set: PuzzleSet): PuzzleResult {
  const checked = readSet(set);
  const fields = openLink(LINK, text);
  const damaged = <Value>(read: () => Value): Value => within('The result code is damaged', read, LINK.code);
  const { name, puzzles } = damaged(() => readFields(fields));
  if (fields[0] !== checksumOf(checked))
    fail('other-set', `This result code${name && ` of ${describe(name)}`} is from another set of puzzles.`);
  return damaged(() => readResult({ name, puzzles }, checked));
}

function readFields(fields: string[]): PuzzleResult {
  if (fields.length !== FIELDS) fail(LINK.code, `It has ${fields.length} fields, not ${FIELDS}.`);
  const counts = unpackCounts(fields[2]!, LINK.code);
  const puzzles = counts.flatMap((count, index) =>
    index % 2 ? [] : { solved: count % 2 === 1, hints: Math.floor(count / 2), seconds: counts[index + 1]! },
  );
  return { name: unpackText(fields[1]!, LINK.code), puzzles };
}

function readResult(input: unknown, { puzzles: { length } }: CheckedSet): PuzzleResult {
  const { name, puzzles } = readObject(input, 'A result', LINK.code);
  return {
    name: readLine(name, 'The name', MAX_NAME, LINK.code),
    puzzles: readList(puzzles, 'The puzzles of a result', length, length, LINK.code).map(readOutcome),
  };
}

function readOutcome(input: unknown): PuzzleOutcome {
  const { solved, hints, seconds } = readObject(input, 'An outcome', LINK.code);
  if (typeof solved !== 'boolean') reject(LINK.code, 'solved', 'true or false', solved);
  return {
    solved,
    hints: readInteger(hints, 'hints', 0, MAX_COUNT, LINK.code),
    seconds: readInteger(seconds, 'seconds', 0, MAX_COUNT, LINK.code),
  };
}
