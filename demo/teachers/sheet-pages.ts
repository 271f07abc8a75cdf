// The pages of a worksheet: the questions, then the key.
import type { Puzzle } from 'hexacodo';
import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../shell/language.js';
import { type Box, paginate, sizeOfAnswer, sizeOfQuestion } from './layout.js';
import { hasBothJokers, legend } from './legend.js';
import { page } from './printing.js';
import { qrCode } from '../../components/views/base/qr-code.js';
import { KINDS, type Sheet } from './sheet.js';
import type { Words } from './worksheet.words.js';

/** The code of a longer link has squares too fine for a small box. */
const LONGEST_SMALL_CODE = 1200;

/** A box holds a puzzle, by its place in the set, or the QR code. */
type Item = number | TemplateResult;

function exercise(words: Words, { set, origin }: Sheet, mode: string, index: number): TemplateResult {
  const [puzzle, level] = [set.puzzles[index]!, origin?.levels[index]];
  return html`<h3>
      <b>${index + 1}</b> ${words.kindNames[puzzle.kind]}
      ${level ? html`<small>${words.level} ${level}</small>` : nothing}
    </h3>
    <hexacodo-puzzle mode=${mode} .puzzle=${puzzle}></hexacodo-puzzle>`;
}

/** Each page repeats the instructions, since pupils may be given different pages. */
function instructions(words: Words, puzzles: Puzzle[]): TemplateResult {
  const kinds = KINDS.filter((kind) => puzzles.some((puzzle) => puzzle.kind === kind));
  return html`<div class="rules">
      <p>${words.rule} ${hasBothJokers(puzzles) ? words.jokerRule : ''}</p>
      ${kinds.map((kind) => html`<p><b>${words.kindNames[kind]}.</b> ${words.kindRules[kind]}</p>`)}
    </div>
    ${legend(words, puzzles)}`;
}

function codeBoxes(words: Words, address?: string): Box<Item>[] {
  const code = address && qrCode(address, words.qrLabel);
  if (!code) return [];
  const item = html`<h3>${words.scan}</h3>
    ${code}`;
  return [{ size: address.length > LONGEST_SMALL_CODE ? 'large' : 'small', item }];
}

/** @param playAddress It is printed as a QR code after the last question. */
export function sheetPages(
  words: Words,
  language: Language,
  sheet: Sheet,
  playAddress?: string,
): TemplateResult[] {
  const { title, puzzles } = sheet.set;
  const boxesOf = (sizeOf: typeof sizeOfAnswer): Box<Item>[] =>
    puzzles.map((puzzle, item) => ({ size: sizeOf(puzzle), item }));
  const grid = (mode: 'print' | 'solution', boxes: Box<Item>[]): TemplateResult =>
    html`<div class="exercises of-${mode}">
      ${boxes.map(
        ({ size, item }) =>
          html`<div class="exercise ${size}">
            ${typeof item === 'number' ? exercise(words, sheet, mode, item) : item}
          </div>`,
      )}
    </div>`;

  const questions = paginate([...boxesOf(sizeOfQuestion), ...codeBoxes(words, playAddress)], 2, 2).map(
    (boxes, index, all) => {
      const shown = boxes.flatMap(({ item }) => (typeof item === 'number' ? [puzzles[item]!] : []));
      const heading = html`<h2 dir="auto">${title ?? words.sheetTitle}</h2>`;
      const folio = words.folio(index + 1, all.length);
      // A code that is alone on its page is printed large, to hang on the wall.
      if (!shown.length)
        return page(language, heading, grid('print', [{ ...boxes[0]!, size: 'large' }]), folio);
      const body = [instructions(words, shown), grid('print', boxes)];
      return page(
        language,
        html`${heading}
          <p class="blank">${words.name}</p>`,
        body,
        folio,
      );
    },
  );
  const answers = paginate(boxesOf(sizeOfAnswer), 3, 1.5).map((boxes, index, all) => {
    const heading = html`<h2>${words.answers}${title ? html` · <bdi>${title}</bdi>` : nothing}</h2>`;
    return page(
      language,
      heading,
      grid('solution', boxes),
      `${words.answers} · ${words.folio(index + 1, all.length)}`,
    );
  });
  return [...questions, ...answers];
}
