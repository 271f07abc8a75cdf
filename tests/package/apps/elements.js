// Prints the tag and the attributes of each element that an entry of the package exports.
const exported = await import(process.argv[2]);

const elements = Object.entries(exported)
  .filter(([, value]) => value.observedAttributes)
  .map(([name, element]) => [
    name,
    { tagName: customElements.getName(element), attributes: element.observedAttributes.toSorted() },
  ]);
console.log(JSON.stringify(Object.fromEntries(elements)));
