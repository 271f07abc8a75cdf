// Imitations of what browsers do to a page that they translate. Their foreign language is capital letters.

const foreign = (text) => text.toUpperCase();
const isText = (node) => node.nodeType === Node.TEXT_NODE;
const hasWords = (node) => isText(node) && node.data.trim();

function font(...content) {
  const element = document.createElement('font');
  element.append(...content);
  return element;
}

/** Each changes the children of one element. */
export const TRANSLATORS = {
  'replaces each text with a font element'(parent) {
    for (const text of [...parent.childNodes].filter(hasWords))
      text.replaceWith(font(font(foreign(text.data))));
  },
  'merges neighbouring texts and drops the comments'(parent) {
    for (const node of [...parent.childNodes]) if (node.nodeType === Node.COMMENT_NODE) node.remove();
    parent.normalize();
    for (const text of [...parent.childNodes].filter(hasWords)) text.replaceWith(foreign(text.data));
  },
  'takes the children out and rewrites the texts in place'(parent) {
    const children = [...parent.childNodes].filter((node) => node.nodeType !== Node.COMMENT_NODE);
    for (const node of [...parent.childNodes]) node.remove();
    for (const text of children.filter(isText)) text.data = foreign(text.data);
    parent.append(...children);
  },
  'wraps the texts and copies the inline elements'(parent) {
    for (const node of [...parent.childNodes]) {
      if (node.matches?.('b, small, bdi')) node.replaceWith(node.cloneNode(true));
      if (!hasWords(node)) continue;
      const wrapper = parent.insertBefore(font(), node);
      wrapper.append(node);
      node.data = foreign(node.data);
    }
  },
};

/** Translates whatever under `root` has words, through shadow roots, and whatever its `translate` attribute says. */
export function translate(root, translator = Object.values(TRANSLATORS)[0]) {
  if (root.matches?.('font, style, script')) return;
  if ([...root.childNodes].some(hasWords)) translator(root);
  for (const child of [root.shadowRoot, ...root.children]) if (child) translate(child, translator);
}
