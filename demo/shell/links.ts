import { boxInAddress } from './box.js';
import { inLanguage } from './language.js';

/** The entries of the navigation. */
export const SECTIONS = {
  play: 'index.html',
  learn: 'learn.html',
  puzzles: 'puzzles.html',
  table: 'table.html',
  box: 'box.html',
  embed: 'integrate.html',
};

export type Section = keyof typeof SECTIONS;

/** The address of another page of the site, with the language and the tiles that this one's address asks for. */
export function linkTo(page: string): string {
  const [link, { tiles }] = [inLanguage(page), boxInAddress()];
  return tiles ? `${link}${link.includes('?') ? '&' : '?'}tiles=${tiles}` : link;
}

export function linkToSection(section: Section): string {
  return linkTo(SECTIONS[section]);
}
