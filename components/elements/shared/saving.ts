import { nothing } from 'lit';
import type { Saving } from '../../models/saving/saved-value.js';
import { button } from '../../views/base/controls.js';
import type { HexacodoElement } from './element.js';

/** Renders an element after each change of a model that saves, and tells the person of errors, undo and other tabs. */
export function followSave(host: HexacodoElement, model: Saving, onChange?: () => void): void {
  host.addController({ hostConnected: () => model.resume(), hostDisconnected: () => model.suspend() });
  model.subscribe((change) => {
    host.requestUpdate();
    if (change === 'updated') return;
    onChange?.();
    host.clearError();
    host.say(change === 'other-tab' && !model.error ? host.words.common.otherTab : '');
    if (change === 'undone') host.announce(host.words.common.undone);
    if (model.error) host.report(model.error);
  });
}

/** Tells the person why their work does not show the tiles that the page has now. */
export function noteEarlierTiles(host: HexacodoElement, hasEarlierTiles: boolean): void {
  host.say(hasEarlierTiles ? host.words.common.earlierTiles : '');
}

/** The way out of a save that cannot be read, which is then kept aside. It needs something to save in its place. */
export function saveRemedy(
  host: HexacodoElement,
  model: Saving & { startAfresh(): void },
  hasValue: boolean,
): unknown {
  const label = host.words.common.startAfresh;
  return model.error && hasValue ? button({ label, onClick: () => model.startAfresh() }) : nothing;
}
