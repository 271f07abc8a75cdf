// What the board keeps under `storage-key`.
import type { Seed } from '../../../src/types.js';
import type { SaveFormat } from '../saving/saved-value.js';
import { type Inputs, readDisplay, rulesOf, savedLineup } from './options.js';
import { MatchProgress } from './progress.js';
import type { Display, Lineup } from './types.js';

/** The properties that decide a match. */
export type Asked = Lineup & { seed?: Seed };

export interface SavedBoard {
  progress: MatchProgress;
  /** What the page asked for when this match began. It is only ever compared, so it is not checked. */
  asked: Partial<Asked>;
  /** What the person chose in the new-game panel, over what the page asked for. */
  ownDisplay: Partial<Display>;
  /** What the page asked for then. A save may be too old to say. */
  askedDisplay?: Partial<Display>;
}

export const BOARD_FORMAT: SaveFormat<SavedBoard> = {
  kind: 'board',
  version: 1,
  read(data) {
    const chosen = { ...(data.screen as Inputs) };
    const { rules, ...asked } = { ...(data.asked as { rules?: object }) };
    return {
      progress: MatchProgress.fromJSON(data),
      asked: { deal: 'random', ...asked, ...rules },
      ownDisplay: Object.fromEntries(Object.entries(readDisplay(chosen)).filter(([key]) => key in chosen)),
      askedDisplay: data.askedScreen ? { ...data.askedScreen } : undefined,
    };
  },
  write({ progress, asked, ownDisplay, askedDisplay }) {
    return {
      ...progress.toJSON(),
      screen: ownDisplay,
      asked: { ...savedLineup(asked), rules: rulesOf(asked as Asked), seed: asked.seed },
      askedScreen: askedDisplay,
    };
  },
};
