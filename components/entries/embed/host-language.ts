// The language of the page around the frame. A browser shows that page only to a frame of the same origin.

/** The frame's own tag, then each shadow host and each frame around it, as far as they can be read. */
function holders(): Element[] {
  const found: Element[] = [];
  try {
    for (let holder = window.frameElement; holder;) {
      found.push(holder);
      const root = holder.getRootNode();
      // `instanceof` knows only this frame's classes.
      const isShadow = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
      holder = isShadow ? (root as ShadowRoot).host : holder.ownerDocument.defaultView!.frameElement;
    }
  } catch {
    // Some browsers throw at another origin, where others give null.
  }
  return found;
}

/** The nearest `lang` around the frame, if one can be read. */
export function hostLanguage(): string | undefined {
  return holders()
    .map((holder) => holder.closest('[lang]')?.getAttribute('lang') ?? '')
    .find(Boolean);
}

export function watchHostLanguage(onChange: () => void): void {
  let last = hostLanguage();
  const observer = new MutationObserver(() => {
    if (last === hostLanguage()) return;
    last = hostLanguage();
    onChange();
  });
  for (const holder of holders())
    observer.observe(holder.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
}
