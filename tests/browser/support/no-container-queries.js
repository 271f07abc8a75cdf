// A classic script that takes container queries away from a page, as in iOS 15, by spoiling them in every stylesheet.
{
  const spoil = (text) => text.replace(/(?<=[@{;\s])container(?=[\s:(]|-type)|(?<=\d)cq(?=w|h|min)/g, 'no$&');
  const { supports } = CSS;
  CSS.supports = (...parts) => !/container|\dcq/.test(parts.join()) && supports(...parts);

  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (text) {
    replaceSync.call(this, spoil(text));
  };
  const { get, set } = Object.getOwnPropertyDescriptor(Node.prototype, 'textContent');
  Object.defineProperty(HTMLStyleElement.prototype, 'textContent', {
    get,
    set(text) {
      set.call(this, spoil(text));
    },
  });
}
