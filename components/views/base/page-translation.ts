// A browser translates a page by replacing, merging and rewriting its nodes. Lit still holds the nodes that it made, so
// it would write new numbers where nobody sees them, or throw because its comment nodes have gone.

/** The text of a text node, or the children of any other node. */
type Content = string | Node[];

const CHANGES = { subtree: true, childList: true, characterDataOldValue: true };
/** A translator may move words into these, or out of them, within one sentence. */
const INLINE = 'a,b,bdi,code,em,i,small,span,strong';

/**
 * Lets Lit render into nodes that a browser translates. Each render finds the nodes as Lit left them. Afterwards, the
 * translation goes back wherever the render changed nothing, and the browser is left to translate the rest again.
 * A box that is filled by other means than the render must have `data-scripted`.
 */
export class PageTranslation {
  /** For each node that has been changed from outside, what Lit left in it. */
  readonly #originals = new Map<Node, Content>();
  readonly #observer = new MutationObserver((records) => this.#note(records));
  #root?: Node;
  #isRendering = false;

  watch(root: Node): void {
    this.#root = root;
    this.#observer.observe(root, CHANGES);
  }

  stop(): void {
    this.#note(this.#observer.takeRecords());
    this.#observer.disconnect();
    this.#root = undefined;
  }

  render(root: Node, draw: () => void): void {
    if (this.#isRendering) return draw();
    const observer = this.#observer;
    this.#note(observer.takeRecords());
    // A page that is not translated pays nothing for the changes of a render.
    observer.disconnect();
    const putBack = this.#originals.size ? this.#setAside(root) : undefined;
    this.#isRendering = true;
    try {
      draw();
    } finally {
      this.#isRendering = false;
      putBack?.();
      observer.disconnect();
      if (this.#root) this.watch(this.#root);
    }
  }

  /** Works out what each node held before its first change, by undoing the records from the last to the first. */
  #note(records: MutationRecord[]): void {
    const found = new Map<Node, Content>();
    for (const { target, oldValue, addedNodes, removedNodes, previousSibling } of records.reverse()) {
      if (this.#originals.has(target) || elementOf(target)?.closest('[data-scripted]')) continue;
      const after = found.get(target) ?? contentOf(target);
      if (typeof after === 'string') found.set(target, oldValue!);
      else {
        const added = [...addedNodes];
        const before = after.filter((child) => !added.includes(child));
        before.splice(before.indexOf(previousSibling!) + 1, 0, ...removedNodes);
        found.set(target, before);
      }
    }
    for (const [node, content] of found) this.#originals.set(node, content);
  }

  /** Gives Lit its nodes back, and returns the way to show the translation again where it is still true. */
  #setAside(root: Node): () => void {
    const originals = this.#originals;
    const translations = [...originals.keys()].map((node) => [node, contentOf(node)] as const);
    const changed = [...originals].flatMap(([node, content]) => displaced(node, content));
    const restore = (node: Node): void => {
      const original = originals.get(node);
      // What a browser or an extension adds to the body of a page is its own business.
      if (original !== undefined) fill(node, original, node === document.body);
      node.childNodes.forEach(restore);
    };
    restore(root);
    this.#observer.observe(root, CHANGES);

    return () => {
      changed.push(...this.#observer.takeRecords().map(({ target }) => target));
      const stale = new Set<Node | null>();
      for (let node of changed as (Node | null)[]) for (; node; node = node.parentNode) stale.add(node);
      const kept = translations.filter(([node]) => root.contains(node) && !stale.has(paragraphOf(node)));
      const keptOriginals = kept.map(([node]) => [node, originals.get(node)!] as const);
      originals.clear();
      for (const [node, original] of keptOriginals) originals.set(node, original);
      for (const [node, translation] of kept) fill(node, translation);
    };
  }
}

function contentOf(node: Node): Content {
  return node.nodeValue ?? [...node.childNodes];
}

function elementOf(node: Node): Element | null {
  return node instanceof Element ? node : node.parentElement;
}

function paragraphOf(node: Node): Node {
  const isInline = node.nodeValue !== null || (node as Partial<Element>).matches?.(INLINE);
  return isInline && node.parentNode ? paragraphOf(node.parentNode) : node;
}

/** A translation is not kept where it has moved a child to another parent, or put a lifeless copy in its place. */
function displaced(node: Node, original: Content): Node[] {
  if (typeof original === 'string') return [];
  return original.flatMap(({ parentNode, nodeValue }) =>
    parentNode === node || (!parentNode && nodeValue !== null) ? [] : [node, parentNode ?? node],
  );
}

/** A child that is already in its place is not moved, or it would lose the focus. */
function fill(node: Node, content: Content, keepsOthers?: boolean): void {
  if (typeof content === 'string') {
    node.nodeValue = content;
    return;
  }
  const isOther = (child: Node | null): boolean => !!child && !content.includes(child);
  if (!keepsOthers) for (const child of [...node.childNodes].filter(isOther)) child.remove();
  let next = node.firstChild;
  for (const child of content) {
    while (isOther(next)) next = next!.nextSibling;
    if (child === next) next = next.nextSibling;
    else node.insertBefore(child, next);
  }
}
