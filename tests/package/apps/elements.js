// Prints the tag and the attributes of each element that the package exports.
import * as exported from 'hexacodo/elements';

const elements = Object.entries(exported)
  .filter(([, value]) => value.observedAttributes)
  .map(([name, element]) => [
    name,
    { tagName: customElements.getName(element), attributes: element.observedAttributes.toSorted() },
  ]);
console.log(JSON.stringify(Object.fromEntries(elements)));
