// How the site's own pages show and name a series.
import type { Series, TileSet } from 'hexacodo';
import { html, type TemplateResult } from 'lit';
import type { Language } from './language.js';

export type Face = Pick<Series, 'colours' | 'pips'>;
export type SeriesKind = 'standard' | 'points' | 'colours';

const WORDS = {
  en: { standard: 'Series', points: 'Points joker', colours: 'Colours joker' },
  fr: { standard: 'Série', points: 'Joker points', colours: 'Joker couleurs' },
};

export function kindOf({ colours, pips }: Face): SeriesKind {
  return !colours ? 'points' : !pips ? 'colours' : 'standard';
}

export function pipsOnRed({ colours, pips }: Face): number | undefined {
  return pips?.[colours?.indexOf('red') ?? -1];
}

export function nameOf(language: Language, series: Series): string {
  const kind = kindOf(series);
  const isUsualJoker =
    (kind === 'points' && series.series === 'P') || (kind === 'colours' && series.series === 'C');
  return isUsualJoker ? WORDS[language][kind] : `${WORDS[language][kind]} ${series.series}`;
}

export function countTiles(tiles: TileSet): number {
  return tiles.reduce((sum, { copies }) => sum + copies, 0);
}

/** A face as the box prints it, with no label. It needs no set, so a draft can be drawn too. */
export function picture({ colours, pips }: Face): TemplateResult {
  const tiles = [{ series: '1', copies: 1, penalty: 0, colours, pips }];
  return html`<hexacodo-tile labels="off" aria-hidden="true" .tiles=${tiles}></hexacodo-tile>`;
}

/** Each series that the box holds, with its name and its copies. */
export function gallery(language: Language, tiles: TileSet): TemplateResult {
  return html`<div class="gallery">
    ${tiles
      .filter(({ copies }) => copies)
      .map(
        (series) =>
          html`<figure>
            <hexacodo-tile labels="off" series=${series.series} .tiles=${tiles}></hexacodo-tile>
            <figcaption>
              <b>${nameOf(language, series)}</b> <span class="note">×&nbsp;${series.copies}</span>
            </figcaption>
          </figure>`,
      )}
  </div>`;
}
