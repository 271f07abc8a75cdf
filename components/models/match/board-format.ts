// What the board keeps under `storage-key`.
import type { Seed } from '../../../src/types.js';
import type { SaveFormat } from '../saving/saved-value.js';
import { type Inputs, readDisplay, rulesOf } from './options.js';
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
      asked: { ...asked, ...rules },
      ownDisplay: Object.fromEntries(Object.entries(readDisplay(chosen)).filter(([key]) => key in chosen)),
      askedDisplay: data.askedScreen ? { ...data.askedScreen } : undefined,
    };
  },
  write({ progress, asked, ownDisplay, askedDisplay }) {
    const { players, rounds, opener, nextOpener, seed } = asked;
    return {
      ...progress.toJSON(),
      screen: ownDisplay,
      asked: { players, rounds, opener, nextOpener, rules: rulesOf(asked as Asked), seed },
      askedScreen: askedDisplay,
    };
  },
};
