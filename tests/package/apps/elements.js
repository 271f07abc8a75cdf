// Prints the tag and the attributes of each element that the package exports.
import * as players from 'hexacodo/elements';
import * as authors from 'hexacodo/puzzle-editor';

const elements = Object.entries({ ...players, ...authors })
  .filter(([, value]) => value.observedAttributes)
  .map(([name, element]) => [
    name,
    { tagName: customElements.getName(element), attributes: element.observedAttributes.toSorted() },
  ]);
console.log(JSON.stringify(Object.fromEntries(elements)));
