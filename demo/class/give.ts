// The second view: the set as a link, a QR code or a printed sheet.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { notice } from '../shell/controls.js';
import { copyable } from '../shell/copyable.js';
import { icon } from '../shell/icons.js';
import { linkTo } from '../shell/links.js';
import { steps } from '../shell/steps.js';
import { MAX_QR_BYTES, qrCode } from '../../components/views/base/qr-code.js';
import { fragmentOf } from './address.js';
import { isGiven, linkOf, versionLinkOf, versionsOf } from './classroom.js';
import { ICONS } from './controls.js';
import { flawOf } from './flaws.js';
import { problemOfNames } from './names.js';
import type { Screen } from './screen.js';

/** Some mail and chat programs cut a link that is longer. */
const SAFE_LINK_LENGTH = 2000;
/** With more characters, the squares are too small for a camera unless the code fills a screen. */
const DENSE_QR_LENGTH = 800;

function warnings({ words: { give }, classroom, set, redraw }: Screen): unknown[] {
  const flawed = set.puzzles.flatMap((puzzle, index) => (flawOf(puzzle, redraw) ? index + 1 : []));
  const link = versionLinkOf(set);
  const hasTwin = classroom.versions.some((version) => version.link === link && version.id !== set.id);
  return [
    notice(flawed.length > 0 && give.flawed(flawed)),
    notice(hasTwin && give.twin),
    set.pupils.length ? nothing : html`<p class="aside">${give.noNames}</p>`,
    versionsOf(classroom, set.id).length > 1 ? html`<p class="aside">${give.otherVersions}</p>` : nothing,
  ];
}

function qrPanel({ words: { give }, set }: Screen, address: string): TemplateResult {
  if (address.length > MAX_QR_BYTES) return html`<p class="notice">${give.tooLongForQr}</p>`;
  const picture = (): unknown => guard([address, give], () => qrCode(address, give.qrLabel));
  const dialog = (): HTMLDialogElement => document.querySelector('dialog')!;
  return html`<div class="qr">${picture()}</div>
    <p class="note">${address.length > DENSE_QR_LENGTH ? give.denseQr : give.qrNote}</p>
    <div class="row">
      <button type="button" class="button" @click=${() => dialog().showModal()}>
        ${ICONS.enlarge}${give.enlarge}
      </button>
    </div>
    <dialog aria-label=${give.qrLabel}>
      <header>
        <h2><bdi>${set.title}</bdi></h2>
        <button type="button" class="button" @click=${() => dialog().close()}>
          ${icon('close')}${give.close}
        </button>
      </header>
      ${picture()}
    </dialog>`;
}

function ways(screen: Screen, link: string): TemplateResult {
  const { words, language, set, redraw } = screen;
  const { give } = words;
  const address = new URL(`puzzles.html#set=${link}`, location.href).href;
  const open = (page: string): string => `${linkTo(page)}#set=${link}`;
  return html`${warnings(screen)}
    <div class="columns ways">
      <section class="panel">
        <h2>${give.linkHeading}</h2>
        <p class="note">
          ${give.linkNote(set.puzzles.length, set.pupils.length)}
          ${address.length > SAFE_LINK_LENGTH ? give.longLink : ''}
        </p>
        ${copyable(language, { name: 'link', label: give.link, value: address, rows: 3 }, redraw)}
        <div class="row">
          <a class="button" href=${open('puzzles.html')} target="_blank">${icon('start')}${give.try}</a>
        </div>
      </section>
      <section class="panel tall">
        <h2>${give.qrHeading}</h2>
        ${qrPanel(screen, address)}
      </section>
      <section class="panel">
        <h2>${give.paperHeading}</h2>
        <p class="note">${give.paperNote}</p>
        <div class="row">
          <a class="button" href=${open('worksheet.html')}>${icon('print')}${give.print}</a>
        </div>
      </section>
    </div>
    <h2>${give.nextHeading}</h2>
    ${steps(give.steps)}`;
}

function obstacle(text: string, href: string, label: string): TemplateResult {
  return html`<section class="panel">
    <p role="alert">${text}</p>
    <div class="row"><a class="button primary" href=${href}>${icon('edit')}${label}</a></div>
  </section>`;
}

/** Only a version that is on record is shown, so that every code will find its own. */
export function renderGive(screen: Screen): TemplateResult {
  const { words, classroom, set } = screen;
  const { give } = words;
  const [link, problem] = [linkOf(set), problemOfNames(set.pupils)];
  const back = fragmentOf({ view: 'build', id: set.id });
  if (!set.puzzles.length) return obstacle(give.empty, back, give.back);
  if (problem) return obstacle(words.namesProblem(problem), back, give.back);
  if (!link) return obstacle(give.tooLarge, back, give.back);
  if (isGiven(classroom, set)) return ways(screen, link);
  return html`<section class="panel">
    <p role="alert">${give.changedElsewhere}</p>
    <div class="row">
      <button type="button" class="button primary" @click=${() => screen.say()}>
        ${ICONS.give}${give.giveNew}
      </button>
    </div>
  </section>`;
}
