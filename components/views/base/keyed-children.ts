import { type ElementPart, noChange, render } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Children = [key: string, content: unknown][];

class KeyedChildren extends Directive {
  #boxes = new Map<string, HTMLElement>();

  render(children: Children): unknown {
    return children;
  }

  override update({ element, options }: ElementPart, [children]: [Children]): unknown {
    const boxes = new Map(
      children.map(([key]) => [key, this.#boxes.get(key) ?? document.createElement('div')]),
    );
    for (const [key, box] of this.#boxes) if (!boxes.has(key)) box.remove();
    this.#boxes = boxes;
    // A box that stays is not moved, or it would lose the focus.
    let next = element.firstChild;
    for (const [key, content] of children) {
      const box = boxes.get(key)!;
      if (box === next) next = next.nextSibling;
      else element.insertBefore(box, next);
      render(content, box, { host: options?.host });
    }
    return noChange;
  }
}

/**
 * `<div ${keyedChildren(list)}>` keeps a box for each key, in the order given. It stands in for Lit's `repeat`, which
 * leaves a comment node behind for each item that it removes (lit/lit#5298).
 */
export const keyedChildren = directive(KeyedChildren);
