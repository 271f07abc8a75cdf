// Jest's jsdom environment hides these globals of Node. The CommonJS entries take them from here.
const inNode = globalThis.process?.getBuiltinModule?.('util');
const { TextDecoder = inNode?.TextDecoder, TextEncoder = inNode?.TextEncoder } = globalThis;

/** All that the package copies is JSON data. */
const structuredClone = globalThis.structuredClone ?? ((value) => JSON.parse(JSON.stringify(value)));

export { structuredClone, TextDecoder, TextEncoder };
