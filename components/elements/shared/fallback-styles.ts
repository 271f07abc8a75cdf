import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { meets, rewriteContainers, type RewrittenStyles, type Size } from './container-rules.js';

/** Without `inert`, hiding what a panel covers is what keeps the focus and a screen reader out of it. */
const HIDE_INERT = '[inert],[inert] *{visibility:hidden!important}';

const rewritten = new WeakMap<object, RewrittenStyles>();

/** iOS 15 has no container queries, and 15.4 has no `inert` either. */
export function needsFallbackStyles(): boolean {
  if (!globalThis.CSS?.supports) return false;
  return !CSS.supports('container-type', 'size') || !('inert' in HTMLElement.prototype);
}

/** Styles an element in such a browser. It measures the containers, and turns each query's rules on or off. */
export class FallbackStyles implements ReactiveController {
  readonly root: ShadowRoot;
  readonly #styles: RewrittenStyles;
  readonly #element: HTMLStyleElement = document.createElement('style');
  // Rules that change inside the observer's own call would resize what it watches, which it reports as an error.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#apply()));
  #containers: HTMLElement[] = [];
  /** The browser parses the styles anew whenever the element joins a document. */
  #parsed?: { sheet: CSSStyleSheet; switches: MediaList[] };

  constructor(host: LitElement) {
    const { elementStyles, shadowRootOptions } = host.constructor as typeof LitElement;
    if (!rewritten.has(elementStyles))
      rewritten.set(elementStyles, rewriteContainers((elementStyles as CSSResult[]).join('')));
    this.#styles = rewritten.get(elementStyles)!;
    this.#element.textContent = this.#styles.text + ('inert' in HTMLElement.prototype ? '' : HIDE_INERT);
    this.root = host.shadowRoot ?? host.attachShadow(shadowRootOptions);
    this.root.append(this.#element);
    host.addController(this);
  }

  hostUpdated(): void {
    const { selector } = this.#styles;
    const containers = selector ? [...this.root.querySelectorAll<HTMLElement>(selector)] : [];
    for (const old of this.#containers) if (!containers.includes(old)) this.#observer.unobserve(old);
    for (const each of containers) if (!this.#containers.includes(each)) this.#observer.observe(each);
    this.#containers = containers;
    this.#apply();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#containers = [];
  }

  /** An outer container comes first, because its rules size the inner ones. */
  #apply(): void {
    const { sheet } = this.#element;
    if (!sheet) return;
    if (this.#parsed?.sheet !== sheet) this.#parsed = { sheet, switches: switchesIn(sheet) };
    const { queries } = this.#styles;
    const { switches } = this.#parsed;
    const unanswered = new Set(switches.map((_, index) => index));
    for (const container of this.#containers) {
      const [name, type] = getComputedStyle(container).getPropertyValue('--container').trim().split(' ');
      const size = contentSize(container);
      setUnit(container, '--cqw', type && size.width);
      setUnit(container, '--cqh', type === 'size' && size.height);
      for (const index of type ? unanswered : []) {
        const query = queries[index]!;
        if (query.name && query.name !== name) continue;
        turn(switches[index]!, meets(size, query.condition));
        unanswered.delete(index);
      }
    }
    for (const index of unanswered) turn(switches[index]!, false);
  }
}

/** The media lists of the rewritten queries, in their order. */
function switchesIn({ cssRules }: CSSStyleSheet | CSSGroupingRule): MediaList[] {
  return [...cssRules].flatMap((rule) => {
    const { media } = rule as CSSMediaRule;
    if (media?.mediaText.startsWith('container-')) return [media];
    return media ? switchesIn(rule as CSSMediaRule) : [];
  });
}

function turn(media: MediaList, isOn: boolean): void {
  const text = isOn ? 'all' : 'not all';
  if (media.mediaText !== text) media.mediaText = text;
}

/** A container unit is a hundredth of the container's size. */
function setUnit({ style }: HTMLElement, name: string, size: unknown): void {
  style.setProperty(name, typeof size === 'number' ? `${size / 100}px` : '');
}

function contentSize(element: HTMLElement): Size {
  const style = getComputedStyle(element);
  const padding = (one: string, other: string): number => parseFloat(one) + parseFloat(other) || 0;
  return {
    width: element.clientWidth - padding(style.paddingLeft, style.paddingRight),
    height: element.clientHeight - padding(style.paddingTop, style.paddingBottom),
  };
}
