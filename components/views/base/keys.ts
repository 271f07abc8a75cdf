/**
 * Keeps the keys that an element uses from the page's own shortcuts, which would act on them too or cancel them.
 * The page cannot tell for itself: all that it sees is the element, never the field or the button inside.
 */
export function keepOwnKey(event: KeyboardEvent): void {
  const { key, defaultPrevented } = event;
  const control = event.composedPath()[0] as Element;
  const isUsed = control.matches('input,select,textarea')
    ? key !== 'Tab' && key !== 'Escape'
    : control.matches('button,summary') && (key === 'Enter' || key === ' ');
  if (defaultPrevented || (isUsed && !hasModifier(event))) event.stopPropagation();
}

/** Keys with these belong to the browser or the page. */
export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** A listener that closes something on Escape, and not also a dialog of the page around the element. */
export function onEscape(close: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  };
}
