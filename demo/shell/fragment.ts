// Reads the page's address, without what a sentence, a mail or an advert has added to it.
import { parametersIn } from '../../src/notation/address.js';

/** The parameters of `location.search` or of `location.hash`. */
export function fieldsOf(part: string): URLSearchParams {
  return new URLSearchParams(parametersIn(part).map(([name, value]) => [name.toLowerCase(), value]));
}

/** The view among `names` that the fragment asks for, such as `#scores` or `#path=3`, and the text after its `=`. */
export function viewInFragment<Name extends string>(
  names: readonly Name[],
  fragment: string = location.hash,
): { view?: Name; value: string } {
  const fields = fieldsOf(fragment);
  const view = names.find((name) => fields.has(name));
  return { view, value: (view && fields.get(view)) ?? '' };
}

/** The link that the fragment gives under a name. One that was cut down to nothing is still there to be refused. */
export function linkInFragment(name: string): string | undefined {
  const link = fieldsOf(location.hash).get(name);
  return link === '' ? `#${name}=` : (link ?? undefined);
}
