// What a tile shows, given the person's settings, the page's wishes, the screen and the tile's size.
import { isJoker } from '../../../src/tiles.js';
import type { Series } from '../../../src/types.js';
import type { Labels, Preferences } from '../../models/types.js';

/** Pips cannot be counted on a tile narrower than this, in pixels. */
export const SMALLEST_PIPS = 42;

/** What a screen, or the medium, asks of all its tiles. */
export interface TileNeeds {
  /** Series are spoken of by name, or must be told apart at a glance. */
  needsLabels?: boolean;
  /** The colours may not be there, as on paper. */
  needsShapes?: boolean;
  /** The pips are the subject, or there is no zooming in on them. So a small tile shows them as digits. */
  needsNumbers?: boolean;
  /** Even a large tile has digits, as in a picture that will be printed small. */
  needsDigits?: boolean;
  /** The browser recolours the page by itself. */
  isDarkForced?: boolean;
}

/** How one element draws its tiles. */
export interface TileLook {
  isDarkForced?: boolean;
  shapes: boolean;
  labels: 'all' | 'small' | 'none';
  /** What stands for the pips on a large tile, and on a small one. With nothing, a label takes their place. */
  numbers: { large: Numbers; small?: Numbers };
}

type Numbers = 'pips' | 'digits';

/** A tile that is `compared` is small, but keeps its numbers because a message refers to them. */
export type TileSize = 'large' | 'small' | 'compared';

/** What one tile shows. */
export interface FaceStyle {
  shapes: boolean;
  numbers?: Numbers;
  hasLabel: boolean;
}

/** The page's choice of labels wins over the person's. */
export function tileLookOf(ofPage: Labels, preferences: Preferences, needs: TileNeeds): TileLook {
  const labels = ofPage === 'auto' ? (preferences.labels ?? 'auto') : ofPage;
  const chosen = needs.needsDigits || preferences.digits ? 'digits' : preferences.pips ? 'pips' : undefined;
  return {
    isDarkForced: needs.isDarkForced,
    shapes: preferences.shapes || !!needs.needsShapes,
    labels: labels === 'off' ? 'none' : labels === 'on' || needs.needsLabels ? 'all' : 'small',
    numbers: { large: chosen ?? 'pips', small: chosen ?? (needs.needsNumbers ? 'digits' : undefined) },
  };
}

export function faceStyle({ shapes, labels, numbers }: TileLook, series: Series, size: TileSize): FaceStyle {
  // A joker is known at a glance.
  const hasLabel = !isJoker(series) && (labels === 'all' || (labels === 'small' && size !== 'large'));
  // On a small tile, the name alone reads better than six digits.
  const onSmall = numbers.small ?? (hasLabel && size === 'small' ? undefined : 'digits');
  return { shapes, hasLabel, numbers: series.pips && (size === 'large' ? numbers.large : onSmall) };
}
