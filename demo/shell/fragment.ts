// The address's fragment chooses a view of a page, such as `#scores` or `#path=3`.

/** What a sentence, a mail or an advert may leave at the end of an address: punctuation, a query or a fragment. */
const ADDED = /[\s.,;:!)\]>"'»”’]*([?#].*)?$/;

/** The view among `names` that the fragment asks for, and the text that follows its `=`. */
export function viewInFragment<Name extends string>(
  names: readonly Name[],
  fragment: string = location.hash,
): { view?: Name; value: string } {
  const fields = [...new URLSearchParams(fragment.slice(1))];
  for (const view of names) {
    const field = fields.find(([name]) => withoutAdditions(name) === view);
    if (field) return { view, value: field[1] };
  }
  return { value: '' };
}

/** This is for a word or a number. The engine's own readers take a link as it came. */
export function withoutAdditions(text: string): string {
  return text.replace(ADDED, '');
}
