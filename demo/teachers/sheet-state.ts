// Which sheet is on show. It follows the address, and puts each new sheet there.
import { HexacodoError, type PuzzleSet } from 'hexacodo';
import { tilesInUse } from '../shell/box.js';
import { makeWorksheet, type Plan, type Slot } from './plan.js';
import { COUNTS, formatFragment, namesSheet, parseFragment, type PrintOptions, type Sheet } from './sheet.js';

export type Problem = 'cutLink' | 'newerLink' | 'failed';

export class SheetState {
  /** What the form asks for. */
  plan: Plan = { kinds: ['fill', 'bridge'], levels: [1, 2], count: 4 };
  options: PrintOptions = { isGrey: false, hasQrCode: false };
  /** It outlives a sheet, so that other puzzles keep it. */
  title = '';
  sheet?: Sheet;
  /** What the tiles could not give. */
  missing: Slot[] = [];
  problem?: Problem;
  /** The address gave a set that this page did not make, or one that cannot be read. The form does not describe it. */
  isForeign = false;

  readonly #onChange: () => void;
  #making?: AbortController;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isMaking(): boolean {
    return !!this.#making;
  }

  /** Shows the sheet of the address, or makes one if there is none. */
  openAddress(): void {
    if (!namesSheet(location.hash)) return void this.make();
    this.#clear();
    try {
      const { sheet, options } = parseFragment(location.hash);
      const { origin, set } = sheet;
      [this.sheet, this.options, this.isForeign] = [sheet, options, !origin];
      if (origin) [this.plan, this.missing, this.title] = [origin.plan, origin.missing, set.title ?? ''];
    } catch (error) {
      if (!(error instanceof HexacodoError)) throw error;
      this.problem = error.code === 'unknown-version' ? 'newerLink' : 'cutLink';
      this.isForeign = true;
    }
    this.#onChange();
  }

  /** The count grows until each kind and each level has a puzzle. */
  choose(choice: Partial<Pick<Plan, 'kinds' | 'levels'>>): void {
    const { kinds, levels, count } = { ...this.plan, ...choice };
    const least = Math.max(count, kinds.length, levels.length);
    void this.make({ kinds, levels, count: COUNTS.find((each) => each >= least) });
  }

  /** Each sheet is a step of the browser's history, so that Back returns to the one before. */
  async make(changes: Partial<Plan> = {}): Promise<void> {
    this.#clear();
    const plan = (this.plan = { ...this.plan, ...changes });
    if (!plan.kinds.length || !plan.levels.length) return this.#onChange();
    const { signal } = (this.#making = new AbortController());
    this.#onChange();
    const made = await makeWorksheet({ ...plan, tiles: tilesInUse() }, signal).catch((error: unknown) => {
      if (!signal.aborted) console.error(error);
    });
    if (signal.aborted) return;
    this.#making = undefined;
    if (made) this.missing = made.missing;
    else this.problem = 'failed';
    if (made?.exercises.length) {
      const origin = { plan, levels: made.exercises.map(({ level }) => level), missing: made.missing };
      this.sheet = { set: this.#titled(made.exercises.map(({ puzzle }) => puzzle)), origin };
      this.#writeAddress(namesSheet(location.hash) ? 'pushState' : 'replaceState');
    }
    this.#onChange();
  }

  setOptions(changes: Partial<PrintOptions>): void {
    this.options = { ...this.options, ...changes };
    this.#writeAddress('replaceState');
    this.#onChange();
  }

  setTitle(title: string): void {
    this.title = title;
    this.sheet &&= { ...this.sheet, set: this.#titled(this.sheet.set.puzzles) };
    this.#writeAddress('replaceState');
    this.#onChange();
  }

  #titled(puzzles: PuzzleSet['puzzles']): PuzzleSet {
    return { title: this.title.trim() || undefined, puzzles };
  }

  #writeAddress(method: 'pushState' | 'replaceState'): void {
    if (this.sheet) history[method](history.state, '', formatFragment(this.sheet, this.options));
  }

  #clear(): void {
    this.#making?.abort();
    this.#making = this.sheet = this.problem = undefined;
    [this.missing, this.isForeign] = [[], false];
  }
}
