import { boxInAddress } from './box.js';
import { inLanguage } from './language.js';

export const SECTIONS = {
  play: 'index.html',
  room: 'room.html',
  learn: 'learn.html',
  puzzles: 'puzzles.html',
  table: 'table.html',
  box: 'box.html',
  embed: 'integrate.html',
};

export type Section = keyof typeof SECTIONS;

/** The entries of the navigation. Rooms need a server. */
export const NAVIGATION = (Object.keys(SECTIONS) as Section[]).filter(
  (name) => name !== 'room' || ROOM_SERVER,
);

/** The address of another page of the site, with the language and the tiles that this one's address asks for. */
export function linkTo(page: string): string {
  const [link, { tiles }] = [inLanguage(page), boxInAddress()];
  return tiles ? `${link}${link.includes('?') ? '&' : '?'}tiles=${tiles}` : link;
}

export function linkToSection(section: Section): string {
  return linkTo(SECTIONS[section]);
}
