// Prototype.js and MooTools change what these built-in functions do, for the whole page. The build makes every call
// of them, ours and our libraries', use the versions here: see scripts/build/library.js.

/** `Array.from`. The old libraries' own takes neither an iterable nor a function. */
export function arrayFrom(
  items: Iterable<unknown> | ArrayLike<unknown>,
  map?: (item: unknown, index: number) => unknown,
): unknown[] {
  const isIterable = Symbol.iterator in Object(items);
  const list = [...(isIterable ? (items as Iterable<unknown>) : ([].slice.call(items) as unknown[]))];
  return map ? list.map((item, index) => map(item, index)) : list;
}

/** `Object.values`. Prototype's own also gives what is inherited, such as the methods that it adds to arrays. */
export function objectValues(object: Record<string, unknown>): unknown[] {
  return Object.keys(object).map((key) => object[key]);
}

type Replacer = (this: Record<string, unknown>, key: string, value: unknown) => unknown;

/** `JSON.stringify`. The older releases give arrays a `toJSON`, which would write each array as a string. */
export function jsonStringify(value: unknown, replacer?: Replacer | null, space?: number): string {
  const { stringify } = JSON;
  if (!('toJSON' in [])) return stringify(value, replacer ?? undefined, space);
  const keepArrays: Replacer = function (key, converted) {
    const kept = Array.isArray(this[key]) ? this[key] : converted;
    return replacer ? replacer.call(this, key, kept) : kept;
  };
  return stringify(value, keepArrays, space);
}
