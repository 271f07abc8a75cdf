// What a review adds to a replay: the chart, luck against skill, and each mistake beside the better move.
import { html, nothing, type TemplateResult } from 'lit';
import { includesCell, sameCell } from '../../../src/cells.js';
import type { Messages } from '../../locales/en.js';
import { sentences } from '../../locales/grammar.js';
import type { Compared, ReplayState, Review } from '../../models/replay/types.js';
import { button } from '../base/controls.js';
import { FLAG, NEW_GAME, RESTART } from '../base/icons.js';
import { explain, nameMove, pictureOf } from '../hint/candidate.js';
import { type HintStep, renderCandidates } from '../hint/hint.js';
import { seatsOf } from '../seats/seats.js';
import { renderChart } from './chart.js';

export interface ReviewView {
  replay: ReplayState;
  onGoTo: (step: number) => void;
  onReview: (seat: number | undefined) => void;
  onExplain: (move: Compared) => void;
  onTryAgain: () => void;
  onPlayFromHere: () => void;
}

const COMPARED: Compared[] = ['played', 'best'];

/** The mistake at this step, if there is one. One of its moves is explained, and the other lies faintly beside it. */
export function mistakeOnShow(
  words: Messages,
  { mistake, explained, moment }: ReplayState,
): HintStep | undefined {
  if (!mistake) return undefined;
  const { best, played } = mistake;
  const [better, worse] = [words.hint.percent(best.winRate), words.hint.percent(played.winRate)];
  const step = explain(words, moment.table, mistake[explained], best.move);
  const other = (explained === 'best' ? played : best).move;
  const isApart = other.kind === 'place' && !(step.ghost && sameCell(step.ghost, other));
  const key = explained === 'played' ? 'worse' : best.move.kind === 'place' ? 'better' : 'betterToDraw';
  const imagined = isApart ? [other] : [];
  // A mark would show through the faint tile.
  const [closed, open] = [step.closed, step.open].map((cells) =>
    cells?.filter((cell) => !includesCell(imagined, cell)),
  );
  return { ...step, text: sentences(words.replay[key](better, worse), step.text), imagined, closed, open };
}

/** The move that was played beside the better one, as two chips for the table. */
export function renderComparison(
  words: Messages,
  { replay, onExplain }: Pick<ReviewView, 'replay' | 'onExplain'>,
): unknown {
  const { mistake, explained, moment } = replay;
  if (!mistake) return nothing;
  const chips = COMPARED.map((which) => {
    const { move, winRate } = mistake[which];
    const [title, chance, name] = [
      words.replay.compared[which],
      words.hint.percent(winRate),
      nameMove(words, moment.table, move),
    ];
    return {
      label: `${title} ${chance}, ${name}`,
      text: title,
      detail: move.kind === 'place' ? chance : `${chance}, ${name}`,
      picture: pictureOf(moment.table, move),
    };
  });
  return renderCandidates(words, chips, COMPARED.indexOf(explained), (rank) => onExplain(COMPARED[rank]!));
}

/** The chances at the deal, and how much mistakes lost. It counts in tenths, unless rounding would hide either. */
export function summaryOf(
  words: Messages,
  { review, players }: Pick<ReplayState, 'review' | 'players'>,
): string {
  if (review?.startChance === undefined) return '';
  const { seat, startChance, mistakes } = review;
  const loss = mistakes.reduce((sum, mistake) => sum + mistake.loss, 0);
  const isFine = startChance < 0.05 || startChance >= 0.95 || (loss > 0 && loss < 0.05);
  const outOf = isFine ? 100 : 10;
  const [given, lost] = [Math.round(startChance * outOf), loss && Math.max(1, Math.round(loss * outOf))];
  const { name, isYou } = seatsOf(words, players)[seat]!;
  // Chances can also come from a draw, or from another player's move.
  return words.replay[lost > given ? 'lostMore' : 'dealAndPlay'](name, isYou, given, outOf, lost);
}

export function renderReview(
  words: Messages,
  { replay, onReview, onGoTo }: ReviewView,
  review: Review,
): TemplateResult {
  const { percent } = words.hint;
  const { seat, decisions, mistakes, startChance } = review;
  const chance = decisions.filter(({ turn }) => turn <= replay.step).at(-1)?.played.winRate ?? startChance;
  const label = `${words.replay.chances} (${decisions.map(({ played }) => percent(played.winRate)).join(', ')})`;
  // From one mistake, the flag goes on to the next costliest.
  const next = mistakes[(mistakes.indexOf(replay.mistake!) + 1) % mistakes.length];
  const flag = next && next !== mistakes[0] ? words.replay.nextMistake : words.replay.turningPoint;
  return html`<div class="review row">
      <label class="row grow">
        <small class="grow"
          >${chance === undefined ? words.replay.thinking : words.replay.chances}
          <b>${chance === undefined ? nothing : percent(chance)}</b></small
        >
        <select @change=${({ target }: Event) => onReview((target as HTMLSelectElement).selectedIndex)}>
          ${seatsOf(words, replay.players).map(({ name, isGiven }, index) => html`<option translate=${isGiven ? 'no' : nothing} .selected=${index === seat}>${name}</option>`)}
        </select>
      </label>
      ${button({ icon: FLAG, label: flag, disabled: !next, onClick: () => onGoTo(next!.turn) })}
    </div>
    ${renderChart(review, replay.step, replay.turns.length, label)}`;
}

export function renderPracticeButtons({ practice: words }: Messages, view: ReviewView): TemplateResult {
  const { mistake, review, moment } = view.replay;
  const canPlay = review?.startChance !== undefined && !moment.result;
  return html`<div class="practise row">
    ${button({ icon: RESTART, label: words.tryAgain, part: 'try-button', text: true, disabled: !mistake, onClick: view.onTryAgain })}
    ${button({ icon: NEW_GAME, label: words.playFromHere, part: 'play-on-button', text: true, disabled: !canPlay, onClick: view.onPlayFromHere })}
  </div>`;
}
