// Says what became of each thing that was pasted.
import { html, nothing, type TemplateResult } from 'lit';
import { fragmentOf } from './address.js';
import { type Version, versionLinkOf } from './classroom.js';
import { setOf } from './links.js';
import type { Broken } from './pasted.js';
import type { Receipt } from './results.js';
import type { Screen } from './screen.js';

export interface Report {
  receipts: Receipt[];
  broken: Broken[];
  /** The sets whose links were in the text. */
  sets: { id: number; isNew: boolean }[];
}

const EFFECTS: Receipt['effect'][] = ['added', 'updated', 'repeated', 'older'];

export function renderReport(screen: Screen, { receipts, broken, sets }: Report): TemplateResult {
  const { words, classroom, set } = screen;
  const { report } = words;
  const current = versionLinkOf(set);
  const line = (text: string, isFault = false, id: number = set.id): TemplateResult =>
    html`<li class=${isFault ? 'fault' : ''}>
      ${text}
      ${id === set.id ? nothing : html`<a href=${fragmentOf({ view: 'results', id })}>${report.see}</a>`}
    </li>`;
  const namesIn = (some: Receipt[]): string[] => [
    ...new Set(some.map(({ name }) => name || words.results.noName)),
  ];
  const titleOf = (id: number): string =>
    classroom.sets.find((each) => each.id === id)?.title || words.untitled;

  const own = receipts.filter(({ version }) => version?.id === set.id);
  const byEffect = EFFECTS.flatMap((effect) => {
    const names = namesIn(own.filter((receipt) => receipt.effect === effect));
    return names.length ? line(report[effect](names)) : [];
  });
  const earlier = namesIn(own.filter(({ version }) => version!.link !== current));
  const others = new Set(
    receipts.flatMap(({ version }) => (version && version.id !== set.id ? version : [])),
  );
  const fromOther = (version: Version): TemplateResult => {
    const names = namesIn(receipts.filter((receipt) => receipt.version === version));
    return line(report.otherSet(names, setOf(version.link).title ?? words.untitled), true, version.id);
  };
  const waiting = receipts.filter(({ version }) => !version).length;
  const isEmpty = !receipts.length && !broken.length && !sets.length;
  return html`<ul class="report">
    ${sets.map(({ id, isNew }) => line((isNew ? words.setKept : words.setKnown)(titleOf(id)), false, id))}
    ${byEffect} ${earlier.length ? line(report.earlier(earlier)) : nothing} ${[...others].map(fromOther)}
    ${waiting ? line(report.unknownSet(waiting), true) : nothing}
    ${broken.map((each) => line(words.broken(each), true))} ${isEmpty ? line(report.nothing, true) : nothing}
  </ul>`;
}
