import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, daysInMonthOf, featuredOn, weekdayOf } from '../../components/models/puzzle/days.js';
import { mergeProgressFile, writeProgressFile } from '../../components/models/puzzle/progress-file.js';
import { PuzzleSession } from '../../components/models/puzzle/puzzle-session.js';
import { bestStreak, streakOn } from '../../components/models/puzzle/streak.js';
import { parseMove, parsePuzzleResult, solvePuzzle } from '../../src/index.js';
import { readPuzzle, writePuzzle } from '../../src/puzzles/puzzle.js';
import { readSet } from '../../src/puzzles/set.js';
import { fixture } from '../fixtures/read.js';
import { memoryStorage, rethrow } from './support.js';

const PAIR = { kind: 'fill', board: '1r0@0,0 2r0@4,0', cells: '1,0 3,0', hand: '12' };
const ONE = { kind: 'fill', board: '3r0@0,0', cells: '1,0', hand: '3' };
const HOMEWORK = { title: 'Homework', puzzles: [PAIR, ONE], pupils: ['Zoé', '__proto__'] };
const DAY = '2027-03-09';
const EASY = { kind: 'fill', level: 1 };

const sessions = [];
afterEach(() => {
  for (const session of sessions.splice(0)) session.suspend();
  vi.restoreAllMocks();
});

function start(storage) {
  const session = new PuzzleSession(storage, { onError: rethrow, onMove() {} });
  sessions.push(session);
  session.resume();
  session.setInSight(true);
  return session;
}
const made = (session) =>
  vi.waitUntil(() => !session.isMaking, { timeout: 60_000, interval: 5 }).then(() => session);

function load(storage, choice, key = 'k', streakKey = key) {
  const session = start(storage);
  session.open({ ...EASY, ...choice }, key, streakKey);
  return made(session);
}

const solutionOf = ({ progress }) => solvePuzzle(writePuzzle(progress.attempt.start)).solutions[0];
const begin = (session) => session.play(solutionOf(session)[0]);
function solve(session) {
  for (const move of solutionOf(session).slice(session.progress.attempt.played.length)) session.play(move);
  expect(session.progress.attempt.solved).toBe(true);
}
const stateOf = ({ progress: { attempt, hints } }) => [attempt.link, attempt.played.length, hints];

/** Opens a set as the element does. `then` makes a choice in it. */
function loadSet(storage, set = HOMEWORK, key = 'k') {
  const session = start(storage);
  const then = (choose = () => {}) => {
    choose(session.records.set);
    const { choice } = session.records.set;
    session.open(choice && { ...EASY, ...choice }, key);
    return session;
  };
  session.openSet(readSet(set), key);
  then();
  return { session, set: session.records.set, then };
}

describe('the streak', () => {
  const days = (...counts) => new Set(counts.map((count) => addDays(DAY, count)));

  it.each([
    ['counts back from today', days(0, -1, -2, -4), 3],
    ['holds while today is still to do', days(-1, -2), 2],
    ['ends after a whole day with nothing solved', days(-2, -3), 0],
    ['takes in tomorrow after a journey west', days(1, 0, -1), 3],
    ['is not hidden by a day solved under a clock that was years ahead', days(0, -1, 900), 2],
  ])('%s', (_, solved, streak) => expect(streakOn(DAY, solved)).toBe(streak));

  it('has a best that may be long past', () => {
    expect([days(), days(0, -1, -50, -51, -52)].map(bestStreak)).toEqual([0, 3]);
  });

  it('grows by the date of the daily, and by nothing else', async () => {
    const session = await load(memoryStorage(), { day: DAY });
    solve(session);
    session.makeAnother(EASY);
    solve(await made(session));
    session.chooseDaily(EASY, '2027-03-08');
    (await made(session)).countHint();
    solve(session);
    session.undo();
    expect(session.records.days.value).toEqual({ [DAY]: true, '2027-03-08': false });
  });

  it('is shared by elements with one streak key', async () => {
    const storage = memoryStorage();
    const endless = await load(storage, {}, 'site', 'daily');
    solve(await load(storage, { day: DAY }, 'daily'));
    storage.flush();
    expect(endless.records.days.streakOn(DAY)).toBe(1);
  });
});

describe('the calendar', () => {
  it('knows months and weekdays', () => {
    expect(['2028-02-10', '2027-02-28', '2027-12-31'].map((day) => daysInMonthOf(day).length)).toEqual([
      29, 28, 31,
    ]);
    expect(['2027-03-08', '2027-03-14', '1969-12-29'].map(weekdayOf)).toEqual([0, 6, 0]);
  });

  it('features harder puzzles from Monday to Sunday, and every kind', () => {
    const weeks = Array.from({ length: 14 }, (_, count) => featuredOn(addDays('2027-03-08', count)));
    expect(weeks.map(({ level }) => level).join('')).toBe('23344552334455');
    expect(new Set(weeks.map(({ kind }) => kind)).size).toBe(3);
  });
});

describe('choosing another puzzle', () => {
  it.each([{}, { day: DAY }])('wipes none that is half done, even over a reload: %j', async (choice) => {
    const storage = memoryStorage();
    const first = await load(storage, choice);
    begin(first);
    first.countHint();
    const left = stateOf(first);
    first.choose({ kind: 'bridge', level: 2 }, DAY);
    begin(await made(first));
    const second = await load(storage, choice);
    second.choose(EASY, DAY);
    expect(stateOf(await made(second))).toEqual(left);
  });

  it('brings a solved daily back solved, on a later day too', async () => {
    const storage = memoryStorage();
    solve(await load(storage, { day: DAY }));
    const later = await load(storage, { day: addDays(DAY, 1) });
    begin(later);
    later.chooseDaily(EASY, DAY);
    expect(later.progress).toMatchObject({ day: DAY, attempt: { solved: true } });
    expect((await load(storage, { day: addDays(DAY, 1) })).progress.day).toBe(DAY);
  });

  it('brings back a half-done puzzle that followed the daily', async () => {
    const session = await load(memoryStorage(), { day: DAY });
    solve(session);
    session.makeAnother(EASY);
    begin(await made(session));
    const left = stateOf(session);
    session.choose(EASY, DAY);
    session.choose(EASY, DAY);
    expect(stateOf(await made(session))).toEqual(left);
  });

  it('keeps the time spent on a daily before its first move, and does not call it begun', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const session = await load(memoryStorage(), { day: DAY });
    now += 90_000;
    session.setInSight(false);
    expect([...session.records.recent.begunDays]).toEqual([]);
    solve(session);
    expect(session.records.workOn(session.progress).ms).toBe(90_000);
  });

  it('keeps apart the dailies of two seeds', async () => {
    const storage = memoryStorage();
    const first = await load(storage, { day: DAY, level: 2, seed: 'a' });
    begin(first);
    expect(stateOf(await load(storage, { day: DAY, level: 2, seed: 'b' }))[0]).not.toBe(stateOf(first)[0]);
  });

  it('leaves the moves of one link alone when another is opened', async () => {
    const storage = memoryStorage();
    begin(await load(storage, { given: readPuzzle(PAIR) }));
    solve(await load(storage, { given: readPuzzle(ONE) }));
    expect(stateOf(await load(storage, { given: readPuzzle(PAIR) }))[1]).toBe(1);
  });
});

it('endless play rises after two clean solves, and falls after hints', async () => {
  const storage = memoryStorage();
  const levels = [];
  for (const hints of [0, 0, 0, 0, 1, 0, 1, 1, 0]) {
    const session = await load(storage, {});
    if (hints) session.countHint();
    solve(session);
    // Solving one puzzle twice is one solve.
    session.undo();
    solve(session);
    session.makeAnother({ kind: 'fill', level: session.progress.level });
    levels.push((await made(session)).progress.level);
  }
  expect(levels).toEqual([1, 2, 2, 3, 2, 2, 1, 1, 1]);
});

describe('a set', () => {
  it('keeps each puzzle of each pupil, and where they were', () => {
    const storage = memoryStorage();
    const { session, set, then } = loadSet(storage);
    expect(session.progress).toBe(undefined);
    begin(then(() => set.pick('Zoé')));
    then(() => set.goTo(1)).countHint();
    solve(session);
    expect(stateOf(then(() => set.pick('__proto__')))[1]).toBe(0);
    solve(session);

    const again = loadSet(storage);
    expect(again.set.pupil).toBe('__proto__');
    expect(again.then(() => again.set.pick('Zoé')).progress.attempt.solved).toBe(true);
    expect(again.set.nextIndex).toBe(0);
    expect(stateOf(again.then(() => again.set.goTo(0)))[1]).toBe(1);
    expect(parsePuzzleResult(again.set.codeOf(), HOMEWORK)).toMatchObject({
      name: 'Zoé',
      puzzles: [
        { solved: false, hints: 0 },
        { solved: true, hints: 1 },
      ],
    });
  });

  it('asks for the name again once a pupil has finished, or has been away', () => {
    const storage = memoryStorage();
    const { session, set, then } = loadSet(storage);
    solve(then(() => set.pick('Zoé')));
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 60_000);
    expect(loadSet(storage).set.pupil).toBe(undefined);
    now.mockRestore();
    expect(loadSet(storage).set.pupil).toBe('Zoé');
    then(() => set.goTo(1));
    solve(session);
    expect(loadSet(storage).set.pupil).toBe(undefined);
  });

  it('asks for the name again on a tablet that was put down with the page open', () => {
    const storage = memoryStorage();
    const { session, set, then } = loadSet(storage);
    begin(then(() => set.pick('Zoé')));
    for (const clock of [Date, performance]) {
      const later = clock.now() + 31 * 60_000;
      vi.spyOn(clock, 'now').mockReturnValue(later);
    }
    session.setInSight(false);
    expect(loadSet(storage).set.pupil).toBe(undefined);
  });

  it('counts the time in sight, for each puzzle, until its first solve', () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    const { session, set, then } = loadSet(memoryStorage());
    const after = (seconds, action) => ((now += seconds * 1000), action());
    after(50, () => then(() => set.pick('Zoé')));
    after(7, () => then(() => set.goTo(1)));
    after(2, () => session.setInSight(false));
    after(300, () => session.setInSight(true));
    after(3, () => solve(session));
    after(9, () => session.undo());
    session.countHint();
    expect(set.resultOf().puzzles).toEqual([
      { solved: false, hints: 0, seconds: 7 },
      { solved: true, hints: 0, seconds: 5 },
    ]);
  });

  it('loses nothing when two tabs play it at once', () => {
    const storage = memoryStorage();
    const tabs = HOMEWORK.pupils.map(() => loadSet(storage));
    tabs.forEach(({ set, then }, index) => then(() => set.pick(HOMEWORK.pupils[index])));
    for (const move of solutionOf(tabs[0].session)) for (const { session } of tabs) session.play(move);
    const { set } = loadSet(storage);
    expect(HOMEWORK.pupils.map((name) => set.resultOf(name).puzzles[0].solved)).toEqual([true, true]);
  });

  it('reports a damaged save, and keeps it aside', () => {
    const storage = memoryStorage();
    const first = loadSet(storage, { puzzles: [PAIR] });
    begin(first.session);
    const key = [...storage.texts.keys()].find((name) => name.includes('puzzle-set'));
    storage.set(key, '{"version":1,"people":7}');
    const { session } = loadSet(storage, { puzzles: [PAIR] });
    expect(session.error.code).toBe('bad-save');
    session.startAfresh();
    expect(session.error).toBe(undefined);
    expect([...storage.texts].filter(([name]) => name.includes(':kept:')).map(([, text]) => text)).toEqual([
      '{"version":1,"people":7}',
    ]);
  });
});

describe('released progress', () => {
  function released(changes) {
    const storage = memoryStorage();
    storage.set(
      'hexacodo:puzzle:k',
      JSON.stringify({ ...JSON.parse(fixture('puzzle-progress-1')), ...changes }),
    );
    return storage;
  }

  it('opens with its moves and its streak, which the next daily carries on', async () => {
    const storage = released();
    const session = await load(storage, { level: 2 });
    expect([...stateOf(session).slice(1), session.records.days.streakOn(DAY)]).toEqual([2, 1, 3]);
    solve(await load(storage, { day: DAY }));
    expect((await load(storage, {})).records.days.streakOn(DAY)).toBe(4);
  });

  it('shows the half-done daily in place of the featured one, which the calendar still opens', async () => {
    const storage = released({ request: `fill 2 ${DAY}`, isDaily: true });
    const featured = { kind: 'bridge', level: 1, day: DAY, isFeatured: true };
    const left = [JSON.parse(fixture('puzzle-progress-1')).puzzle, 2, 1];
    expect(stateOf(await load(storage, featured))).toEqual(left);
    const session = await load(storage, featured);
    expect(stateOf(session)).toEqual(left);
    session.chooseDaily(featured, DAY);
    expect((await made(session)).progress.attempt.start.kind).toBe('bridge');
    session.chooseDaily(featured, DAY);
    expect(stateOf(session)).toEqual(left);
  });

  it('keeps a half-done daily when the page has gone on to another', async () => {
    const storage = released({ request: 'fill 1 2027-03-08', isDaily: true });
    const session = await load(storage, { day: DAY });
    begin(session);
    session.chooseDaily(featuredOn('2027-03-09'), '2027-03-08');
    expect(stateOf(session)).toEqual([JSON.parse(fixture('puzzle-progress-1')).puzzle, 2, 1]);
  });
});

describe('the file of progress', () => {
  const fileOf = (storage) => writeProgressFile(storage, [...storage.texts.keys()]);

  async function usedDevice() {
    const storage = memoryStorage();
    storage.set('hexacodo:board:k', '{"version":1}');
    solve(await load(storage, { day: DAY }, 'daily'));
    begin(await load(storage, { level: 2 }, 'site'));
    const { set, then } = loadSet(storage, HOMEWORK, 'sets');
    solve(then(() => set.pick('Zoé')));
    return storage;
  }

  async function expectUsed(storage) {
    expect((await load(storage, { day: DAY }, 'daily')).progress.attempt.solved).toBe(true);
    expect(stateOf(await load(storage, { level: 2 }, 'site'))[1]).toBe(1);
    expect(loadSet(storage, HOMEWORK, 'sets').set.resultOf('Zoé').puzzles[0].solved).toBe(true);
  }

  it('is read in version 1', async () => {
    const storage = memoryStorage();
    mergeProgressFile(storage, fixture('puzzle-progress-file-1'));
    await expectUsed(storage);
  });

  it('opens each of its saves in version 1, as a browser holds them', async () => {
    const storage = memoryStorage();
    for (const [key, save] of Object.entries(JSON.parse(fixture('puzzle-progress-file-1')).saves)) {
      if (!key.startsWith('hexacodo:puzzle:')) storage.set(key, JSON.stringify(save));
    }
    await expectUsed(storage);
  });

  it('adds to what the other device has, reaches an open puzzle, and changes nothing the second time', async () => {
    const file = fileOf(await usedDevice());
    expect(file).not.toContain('hexacodo:board');
    const storage = memoryStorage();
    solve(await load(storage, { day: addDays(DAY, -1) }, 'daily'));
    const open = await load(storage, { day: DAY }, 'daily');
    begin(open);
    const { session, set, then } = loadSet(storage, HOMEWORK, 'sets');
    then(() => set.pick('Zoé'));
    then(() => set.goTo(1));
    solve(session);

    mergeProgressFile(storage, `\ufeff${file}\r\n`);
    storage.flush();
    expect([open.progress.attempt.solved, open.records.days.streakOn(DAY), set.nextIndex]).toEqual([
      true,
      2,
      undefined,
    ]);
    await expectUsed(storage);
    const before = fileOf(storage);
    mergeProgressFile(storage, file);
    expect(JSON.parse(fileOf(storage))).toEqual(JSON.parse(before));
  });

  it.each([
    ['is cut', (text) => text.slice(0, -30), 'bad-save', /cut/],
    ['is some other file', () => '{"version":1}', 'bad-save', /not a file of puzzle progress/],
    ['is a picture', () => '\u0089PNG', 'bad-save', /not a file of puzzle progress/],
    ['is newer', (text) => text.replace(/"version": ?1/, '"version":2'), 'unknown-version', /version 2/],
    ['has a damaged save', (text) => text.replace('"people"', '"peeple"'), 'bad-save', /puzzle-set/],
  ])('that %s changes nothing, and says why', (_, damage, code, message) => {
    const storage = memoryStorage();
    expect(() => mergeProgressFile(storage, damage(fixture('puzzle-progress-file-1')))).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
    expect(storage.texts.size).toBe(0);
  });

  it('changes nothing where it does not fit', async () => {
    const storage = memoryStorage({ room: 700 });
    (await load(storage, { given: readPuzzle(PAIR) }, 'daily')).play(parseMove('1r3@1,0'));
    const before = Object.fromEntries(storage.texts);
    expect(() => mergeProgressFile(storage, fixture('puzzle-progress-file-1'))).toThrow(/storage is full/);
    expect(Object.fromEntries(storage.texts)).toEqual(before);
  });
});
