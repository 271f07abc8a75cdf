// Chooses the puzzles of one chapter: those that need its idea, at a rising effort, with the best shapes.
import { drawn, generated } from './candidates.js';
import { hexacodo, neighbours, seededRandom } from './engine.js';
import { reasoningOf } from './reasoning.js';
import { among, groupsOf, isStraight, ringsOf, shapeName, spanOf, symmetryOf } from './shapes.js';

const { parseMove, puzzleHint } = hexacodo;

const BOARDS_A_SIZE = 2000;
const SEEDS_A_LEVEL = 200;
/** Beyond this, a drawn puzzle is hardly ever unique. */
const LARGEST_DRAWN = { fill: 12, bridge: 5, win: 4 };
/** On a phone, the pips of a board this wide can still be counted. */
const EASY_SPAN = 5;
/** The puzzles with this many tiles to lay, or fewer, are for children who cannot yet plan. */
const SMALL_HAND = 4;
/** For this many of a chapter's first puzzles, those whose first move needs its idea are preferred. */
const INTRODUCTIONS = 3;
const WEIGHTS = {
  outline: 1,
  gaps: 0.8,
  ring: 1.5,
  span: 1.5,
  line: 4,
  series: 0.4,
  ideaFirst: 2,
  effort: 5,
  tooHard: 10,
  sameOutline: 2.5,
  sameHand: 2,
};

/** A puzzle with its reasoning and its shape. A `win` can end on several boards, so its shape is the given tiles. */
export function describe(puzzle) {
  const reasoning = reasoningOf(puzzle, puzzleHint);
  const given = puzzle.board.split(' ').map(parseMove);
  const laid = puzzle.kind === 'win' ? [] : reasoning.steps.map(({ move }) => ({ ...move, mark: '*' }));
  const marked = [...given, ...laid];
  const whole = marked.map(({ q, r }) => ({ q, r }));
  const hand = [...(puzzle.hand ?? puzzle.hands[0])].sort().join('');
  return {
    puzzle,
    ...reasoning,
    hand,
    given,
    laid,
    marked,
    whole,
    outline: shapeName(whole),
    shape: shapeName(marked),
  };
}

/** Whether a puzzle that needs the chapter's idea also shows that idea clearly enough to teach it. */
function teaches({ idea, kind }, { puzzle, firstIdea, hand, given, laid, steps, whole }) {
  const isBesideGiven = (cell) => neighbours(cell).some(among(given));
  if (kind === 'win') return firstIdea === idea && (hand.length === 1 || steps[0].tries.length > 0);
  // A hand of one series leaves nothing to choose, which suits only a first meeting with a tile.
  if (hand.length > (idea === 'matching' ? 2 : 1) && new Set(hand).size === 1) return false;
  // A first meeting has one new thing: the joker in hand, or the bridge.
  if (hand.length === 1 && /[PC]/.test(puzzle.board + (kind === 'bridge' ? hand : ''))) return false;
  if (kind === 'bridge') return groupsOf(given).length > 1;
  if (idea === 'colours-joker' && !hand.includes('C')) return false;
  if (idea === 'points-joker' && !hand.includes('P')) return false;
  return groupsOf(whole).length <= hand.length && (hand.length > SMALL_HAND || laid.every(isBesideGiven));
}

function looksOf({ whole, marked, hand }) {
  return (
    WEIGHTS.outline * symmetryOf(whole) +
    WEIGHTS.gaps * symmetryOf(marked) +
    WEIGHTS.ring * Math.sqrt(ringsOf(whole)) +
    WEIGHTS.series * new Set([...hand, ...marked.map(({ series }) => series)]).size -
    WEIGHTS.line * Number(whole.length > 3 && isStraight(whole)) -
    WEIGHTS.span * Math.max(0, spanOf(whole) - EASY_SPAN)
  );
}

function candidatesFor(chapter) {
  const random = seededRandom(chapter.idea);
  const sizes = [...new Set(chapter.hands)].filter((size) => size <= LARGEST_DRAWN[chapter.kind]);
  return [
    ...sizes.flatMap((size) => [...drawn(chapter, size, BOARDS_A_SIZE, random)]),
    ...generated(chapter, SEEDS_A_LEVEL),
  ]
    .map(describe)
    .filter(
      (candidate) => candidate.isExplained && candidate.idea === chapter.idea && teaches(chapter, candidate),
    )
    .map((candidate) => ({ ...candidate, looks: looksOf(candidate) }));
}

/** `others` describes the puzzles of the other chapters, which these must not resemble. */
export function chooseChapter(chapter, others) {
  const {
    idea,
    hands,
    effort: [first, last],
  } = chapter;
  const candidates = candidatesFor(chapter);
  const chosen = [];
  for (const [index, size] of hands.entries()) {
    const wanted = first * (last / first) ** (index / (hands.length - 1));
    const taken = [...others, ...chosen];
    const scoreOf = ({ looks, effort, outline, hand, firstIdea }) =>
      looks +
      WEIGHTS.ideaFirst * Number(index < INTRODUCTIONS && firstIdea === idea) -
      WEIGHTS.effort * Math.abs(Math.log(effort / wanted)) -
      WEIGHTS.tooHard * Math.max(0, Math.log(effort / wanted)) -
      WEIGHTS.sameOutline * taken.filter((other) => other.outline === outline).length -
      WEIGHTS.sameHand * chosen.filter((other) => other.hand === hand).length;
    const [best] = candidates
      .filter(({ hand, effort }) => hand.length === size && effort >= (chosen.at(-1)?.effort ?? 0))
      .filter(({ outline }) => !chosen.some((other) => other.outline === outline))
      .filter(
        ({ shape, puzzle }) =>
          !taken.some((other) => other.shape === shape && other.puzzle.kind === puzzle.kind),
      )
      .map((candidate) => ({ ...candidate, score: scoreOf(candidate) }))
      .sort((a, b) => b.score - a.score);
    if (!best) throw new Error(`No candidate with ${size} tiles is left for "${idea}".`);
    chosen.push(best);
  }
  return { chosen, candidates: candidates.length };
}
