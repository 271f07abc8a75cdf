import { noChange, nothing, render, type ChildPart, type RootPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

/** An item with a `state` is drawn again only when a value in it has changed. */
export interface Item {
  key: string;
  draw: () => unknown;
  state?: unknown[];
}

class KeyedDirective extends Directive {
  readonly #rows = new Map<string, { part: RootPart; state?: unknown[] }>();

  render(items: Item[]): unknown {
    return items;
  }

  override update({ startNode, endNode }: ChildPart, [items]: [Item[]]): unknown {
    const parent = startNode!.parentNode as HTMLElement;
    const keys = new Set(items.map(({ key }) => key));
    for (const [key, { part }] of this.#rows) {
      if (keys.has(key)) continue;
      render(nothing, parent, { renderBefore: part.endNode as ChildNode });
      parent.removeChild(part.startNode!);
      parent.removeChild(part.endNode!);
      this.#rows.delete(key);
    }
    // From the end, so that a new row knows the one that it goes before.
    let next = endNode;
    for (const { key, draw, state } of [...items].reverse()) {
      const row = this.#rows.get(key);
      const isSame = state?.every((value, index) => value === row?.state?.[index]);
      const renderBefore = (row?.part.endNode ?? parent.insertBefore(new Comment(), next)) as ChildNode;
      const part = render(isSame ? noChange : draw(), parent, { renderBefore });
      this.#rows.set(key, { part, state });
      next = part.startNode;
    }
    return noChange;
  }
}

/**
 * A list whose items keep their nodes, and so their focus, while others come and go. They must never change places
 * with each other: Lit's `repeat` allows that, and weighs much more.
 */
export const keyed = directive(KeyedDirective);
