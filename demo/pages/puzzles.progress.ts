// "Move my progress": saves the puzzles' progress as a file, and opens such a file on another device.
import { HexacodoError } from 'hexacodo';
import { exportPuzzleProgress, importPuzzleProgress } from 'hexacodo/elements';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { download } from '../shell/download.js';
import { icon } from '../shell/icons.js';
import type { puzzlesWords } from './puzzles.words.js';

type Words = typeof puzzlesWords.en.progress;
type Fault = keyof Words['faults'];

const FILE_NAME = 'hexacodo-progress.json';
/** No browser stores this much. A video that was picked by mistake must not be read into memory. */
const MOST_BYTES = 50_000_000;

/** What became of the last press. */
let last: { file: string; done?: 'saved' | 'opened'; fault?: Fault } | undefined;

function faultOf(error: unknown): Fault {
  if (!(error instanceof HexacodoError)) return 'unreadable';
  return error.code === 'unknown-version' || error.code === 'too-large' ? error.code : 'bad-save';
}

function save(): void {
  download(FILE_NAME, 'application/json', exportPuzzleProgress());
  last = { file: FILE_NAME, done: 'saved' };
}

async function open(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    if (file.size > MOST_BYTES) last = { file: file.name, fault: 'bad-save' };
    else {
      importPuzzleProgress(await file.text());
      last = { file: file.name, done: 'opened' };
    }
  } catch (error) {
    last = { file: file.name, fault: faultOf(error) };
  }
  // Otherwise, picking the same file again would fire no event.
  input.value = '';
}

export function moveProgress(words: Words, redraw: () => void): TemplateResult {
  const onSave = (): void => {
    save();
    redraw();
  };
  const onPick = ({ target }: Event): void => void open(target as HTMLInputElement).then(redraw);
  const pick = (): void => document.querySelector<HTMLInputElement>('[name="progress"]')!.click();
  return html`<section class="move-progress panel">
    <h2>${words.heading}</h2>
    <p class="note">${words.text}</p>
    <div class="row">
      <button type="button" class="button" @click=${onSave}>${icon('download')}${words.save}</button>
      <button type="button" class="button" @click=${pick}>${icon('upload')}${words.open}</button>
      <input type="file" name="progress" hidden @change=${onPick} />
    </div>
    <div role="status">
      ${last?.done ? keyed(last, html`<p>${words[last.done](last.file)}</p>`) : nothing}
    </div>
    ${
      last?.fault
        ? keyed(
            last,
            html`<p class="notice" role="alert">
              ${words.faults[last.fault](last.file)} ${words.unchanged}
            </p>`,
          )
        : nothing
    }
  </section>`;
}
