import { linkTo } from './language.js';

/** The entries of the navigation. */
export const SECTIONS = {
  play: 'index.html',
  learn: 'learn.html',
  puzzles: 'puzzles.html',
  table: 'table.html',
  embed: 'integrate.html',
};

export type Section = keyof typeof SECTIONS;

export function linkToSection(section: Section): string {
  return linkTo(SECTIONS[section]);
}
