// What each element shows of the work that was put into it. These functions run in the page.
/* global probe, subject */

/** The moves up to a person's last one, and whether the match can go on. */
function boardWork() {
  const { deal, moves } = subject.game.toJSON();
  const isReviewed = probe.all('[part~="slider"], [part~="back-button"]').length > 0;
  if (isReviewed || probe.all('[role="dialog"]').length) return undefined;
  const { history } = subject.game;
  const bots = probe
    .all('[data-seat]')
    .filter((seat) => /bot/.test(seat.textContent))
    .map(({ dataset }) => Number(dataset.seat));
  const played = history.map(({ seat }) => !bots.includes(seat)).lastIndexOf(true) + 1;
  const work = moves.slice(0, played).map((move, index) => `move ${index} of ${deal.hands}: ${move}`);
  return [...work, ...probe.all('[part~="stop-button"]').map(() => 'a match that can go on')];
}

function helperWork() {
  const { board, hand, handSizes } = subject.view;
  const held = [...hand].map((letter, index) => `${letter} number ${index - hand.indexOf(letter)} in hand`);
  return [...board.split(' ').filter(Boolean), ...held, ...handSizes.map((_, seat) => `seat ${seat}`)];
}

function scoresWork() {
  const counts = probe
    .all('[part~="counter"]')
    .flatMap((counter, index) =>
      Array.from({ length: Number(counter.textContent) }, (_, tile) => `tile ${tile} of counter ${index}`),
    );
  const names = probe
    .all('input')
    .flatMap(({ value }, seat) => [
      `seat ${seat}`,
      ...[...value].map((_, at) => `name ${seat}: ${value.slice(0, at + 1)}`),
    ]);
  const rounds = probe
    .all('[part~="rounds"] tbody tr')
    .map((row) => [...row.children].map(probe.nameOf).join(' '));
  return [...counts, ...names, ...rounds];
}

function puzzleWork() {
  if (probe.all('[role="dialog"]').length || !probe.all('[part~="table"]').length) return undefined;
  const { board } = subject.puzzle;
  const laid = probe
    .all('[part~="tile"]')
    .filter(({ dataset }) => !board.includes(`@${dataset.cell} `) && !board.endsWith(`@${dataset.cell}`));
  return laid.map((tile) => `${board}: ${probe.nameOf(tile).split('. ')[0]} ${tile.dataset.cell}`);
}

/** Which puzzle is on the table, and for which pupil. There is none while a panel or the names hide it. */
function puzzleOnShow() {
  const [name] = probe.all('[part~="choose-button"] bdi');
  if (!name || probe.all('[role="dialog"]').length) return undefined;
  return `${name.textContent} ${JSON.stringify(subject.puzzle)}`;
}

function editorWork() {
  const tiles = probe
    .all('[part~="tile"]')
    .map((tile) => `${probe.nameOf(tile).split(' At ')[0]} ${tile.dataset.cell}`);
  const held = probe.all('.dealt').flatMap((hand, seat) =>
    [...hand.querySelectorAll('[aria-label^="Remove"]')].flatMap((button) => {
      const [, tile, count] = /(.*) \((\d+)\)/.exec(probe.nameOf(button));
      return Array.from({ length: Number(count) }, (_, copy) => `hand ${seat}: ${tile} ${copy}`);
    }),
  );
  return [...tiles, ...held, ...probe.all('.hole').map(({ dataset }) => `cell ${dataset.cell}`)];
}

/** Says what is wrong, if a hand is on show that its owner did not ask to see. */
function leakedHand() {
  const stacks = probe.all('[part~="hand-tile"]');
  const people = probe.all('[part~="seat"]').filter((seat) => !/bot/.test(seat.textContent));
  if (!stacks.length || people.length < 2 || probe.all('.open-hands').length) return undefined;
  // A practice goes back over a round whose hands everyone has seen.
  if (probe.all('[part~="back-button"]').length) return undefined;
  if (probe.holder === undefined) return 'A hand is shown with no hand-over';
  const shown = stacks.map((stack) =>
    stack.dataset.series.repeat(Number(/(\d+) in hand/.exec(probe.nameOf(stack))[1])),
  );
  return shown.join('') === subject.game.view(probe.holder).hand
    ? undefined
    : 'The hand of another seat is shown';
}

/** The draws of people who hide their hands. Taking one back would show the top of the reserve. */
function hiddenDraws() {
  const seats = probe.all('[part~="seat"]');
  const people = seats.flatMap((seat, index) => (/bot/.test(seat.textContent) ? [] : [index]));
  const draws = subject.game.history.filter(
    ({ seat, move }) => move.kind === 'draw' && people.includes(seat),
  );
  const isHidden = people.length > 1 && !probe.all('.open-hands').length;
  return isHidden ? { deal: JSON.stringify(subject.game.toJSON().deal), count: draws.length } : undefined;
}

const board = { tag: 'board', work: boardWork, leakedHand, hiddenDraws };
const manyPuzzles = { tag: 'puzzle', work: puzzleWork, onShow: puzzleOnShow, harmless: /^Hint/ };
const WIN = 'p1.win..c57f80328080c27e81557d82527c83.56-1.2.iq5ab';
const SET =
  's1.0.oe4msqb7dlin6834ekg46h9i.b9ns7a8-9pns7a9088n0.fill..c011104160006312c014.6c.0120.bridge..c1433111p202.3pp..win..624352116521c510620065026214.336-23.3.w97jl';

/**
 * `work` lists what a person would be sorry to lose, or gives nothing while a panel hides it. `harmless` names the
 * controls that must change none of it, however they are pressed. `onShow` is for an element that keeps several pieces
 * of work, and names the one on show. `favoured` names the controls that lay a tile or lead from one piece to another.
 */
export const SUBJECTS = {
  'a board for three people': { ...board, attributes: 'players="human human human" hand-size="3"' },
  'a board with a bot': { ...board, attributes: 'players="human easy" hand-size="2"' },
  'a board with a tutor': { ...board, attributes: 'players="human easy" hand-size="3" draw="free" tutor' },
  'the helper': {
    tag: 'helper',
    work: helperWork,
    harmless: /^(Correct the table|Next step|Table|Hands|Play$|Hint|Lay freely)/,
  },
  'the score sheet': { tag: 'scores', work: scoresWork },
  'a fill': { tag: 'puzzle', attributes: 'level="2" seed="1"', work: puzzleWork, harmless: /^Hint/ },
  'a win': { tag: 'puzzle', attributes: `puzzle="${WIN}"`, work: puzzleWork, harmless: /^Hint/ },
  'a set': { ...manyPuzzles, attributes: `set="${SET}"`, favoured: /\d of 3$|^Puzzle \d|North-east/ },
  'the dailies': { ...manyPuzzles, attributes: 'daily', favoured: /^Daily puzzles|June [12]\b|North-east/ },
  'the editor': { tag: 'puzzle-editor', attributes: `puzzle="${WIN}"`, work: editorWork },
  'the lesson': { tag: 'lesson', work: () => [] },
  'the tactics': { tag: 'lesson', attributes: 'topic="tactics"', work: () => [] },
  'a replay': {
    tag: 'board',
    attributes: 'mode="replay" record="1r0@0,0 draw 1r3@1,0 Pr0@2,0"',
    work: () => [],
  },
};
