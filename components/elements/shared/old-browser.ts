// This file runs in browsers that nothing else here can run in, so it uses only what ES5 has.
import { browserslist } from '../../../package.json';

/** Whether the browser lacks one of the newest features that we use without a fallback. */
export function isTooOld(): boolean {
  const lacksScript =
    !('at' in []) ||
    !('hasOwn' in Object) ||
    typeof AbortSignal === 'undefined' ||
    !('throwIfAborted' in AbortSignal.prototype);
  // A server or a test's imitation of the DOM has no `CSS.supports`, and draws nothing.
  const canDraw = typeof CSS !== 'undefined' && typeof CSS.supports === 'function';
  return lacksScript || (canDraw && !(typeof structuredClone === 'function' && CSS.supports('scale', '1')));
}

const NEEDED = browserslist.join(', ').replace(/ >= /g, '\u00a0');

/** The plain message for such a browser. It is French for a French `language`, and else English. */
export function tooOldMessage(language: string): HTMLElement {
  const isFrench = /^fr\b/i.test(language);
  const message = document.createElement('p');
  message.lang = isFrench ? 'fr' : 'en';
  message.textContent = isFrench
    ? `Ce navigateur est trop ancien pour HEXACODO. Mettez-le à jour, ou prenez un autre appareil. Il faut au moins l’un de ceux-ci\u00a0: ${NEEDED}.`
    : `This browser is too old for HEXACODO. Update it, or use another device. It needs at least one of these: ${NEEDED}.`;
  message.setAttribute('role', 'alert');
  message.style.cssText =
    'display: block; margin: 8px; padding: 12px 16px; border: 2px solid #b3124f; border-radius: 16px; ' +
    'background: #fcfaf5; color: #2e2b27; font: 16px/1.4 sans-serif';
  return message;
}
