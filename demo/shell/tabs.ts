import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from './icons.js';

export interface Tab {
  /** The fragment of the address, such as `#scores`. */
  href: string;
  icon: IconName;
  text: string;
  current: boolean;
}

/** A choice between the views of a page, for its toolbar. Each has an address, so a reload keeps it. */
export function tabs(list: Tab[]): TemplateResult {
  return html`${list.map(
    (tab) =>
      html`<a class="tab" href=${tab.href} aria-current=${tab.current ? 'true' : nothing}
        >${icon(tab.icon)}${tab.text}</a
      >`,
  )}`;
}
