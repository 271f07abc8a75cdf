import { noChange, nothing, render, type ChildPart, type RootPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Items = [key: string, content: unknown][];

class KeyedDirective extends Directive {
  readonly #rows = new Map<string, RootPart>();

  render(items: Items): unknown {
    return items;
  }

  override update({ startNode, endNode }: ChildPart, [items]: [Items]): unknown {
    const parent = startNode!.parentNode as HTMLElement;
    const draw = (content: unknown, end: Node | null): RootPart =>
      render(content, parent, { renderBefore: end as ChildNode });

    const keys = new Set(items.map(([key]) => key));
    for (const [key, row] of this.#rows) {
      if (keys.has(key)) continue;
      draw(nothing, row.endNode);
      parent.removeChild(row.startNode!);
      parent.removeChild(row.endNode!);
      this.#rows.delete(key);
    }
    // From the end, so that a new row knows the one that it goes before.
    let next = endNode;
    for (const [key, content] of [...items].reverse()) {
      const row = draw(content, this.#rows.get(key)?.endNode ?? parent.insertBefore(new Comment(), next));
      this.#rows.set(key, row);
      next = row.startNode;
    }
    return noChange;
  }
}

/**
 * A list whose items keep their nodes, and so their focus, while others come and go. They must never change places
 * with each other: that is all that Lit's `repeat` adds, at three times the bytes.
 */
export const keyed = directive(KeyedDirective);
