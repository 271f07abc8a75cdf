import { nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/en.js';
import { renderDialog } from '../../views/base/dialog.js';
import { linkField, settingsFields } from '../../views/base/fields.js';
import type { HexacodoElement } from './element.js';
import { siteSettings } from './storage.js';

/** It is a function, so that an open dialog follows the language. */
type Worded<Value> = (words: Messages) => Value;

export function renderSettings(
  words: Messages,
  offersLabels: boolean = true,
  offersTutor: boolean = false,
): TemplateResult[] {
  const settings = siteSettings();
  return settingsFields(words, settings.value, { offersLabels, offersTutor }, (setting, to) =>
    settings.turn(setting, to),
  );
}

/** The older way, which frames and plain `http:` pages may use too, during a press. */
function copyByCommand(text: string): boolean {
  const listening = new AbortController();
  const fill = (event: Event): void => {
    event.preventDefault();
    (event as ClipboardEvent).clipboardData?.setData('text/plain', text);
  };
  // With nothing selected, Safari copies only if `beforecopy` is cancelled.
  for (const type of ['beforecopy', 'copy'])
    addEventListener(type, fill, { capture: true, signal: listening.signal });
  const isCopied = document.execCommand('copy');
  listening.abort();
  return isCopied;
}

/** Whether the text reached the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** The one dialog that may be open over an element. */
export class Dialogs {
  readonly #host: HexacodoElement;
  #open?: { title: Worded<string>; body: Worded<unknown> };

  constructor(host: HexacodoElement) {
    this.#host = host;
  }

  get isOpen(): boolean {
    return !!this.#open;
  }

  open(title: Worded<string>, body: Worded<unknown>): void {
    this.#open = { title, body };
    this.#host.requestUpdate();
  }

  close(): void {
    this.#open = undefined;
    this.#host.requestUpdate();
  }

  openSettings(offersTutor?: boolean): void {
    this.open(
      (words) => words.common.settings,
      (words) => renderSettings(words, this.#host.pageLabels === 'auto', offersTutor),
    );
  }

  /** Shows a link, and copies it where the page may. `field` and `note` are for another kind of text. */
  async share(
    title: Worded<string>,
    text: string,
    field: typeof linkField = linkField,
    note: Worded<string> = (words) => words.common.copied,
  ): Promise<void> {
    let isCopied = false;
    this.open(title, (words) => field(title(words), text, isCopied ? note(words) : ''));
    isCopied = await copyText(text);
    if (isCopied) this.#host.announce(note(this.#host.words));
  }

  render(): unknown {
    const [open, { words }] = [this.#open, this.#host];
    return open ? renderDialog(words, open.title(words), open.body(words), () => this.close()) : nothing;
  }
}
