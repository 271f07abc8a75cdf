/** Compares plain data by its content. */
export function differs(value: unknown, old: unknown): boolean {
  if (Object.is(value, old)) return false;
  try {
    return typeof value !== 'object' || !old || JSON.stringify(value) !== JSON.stringify(old);
  } catch {
    return true;
  }
}

/** The fields of `next` that are not as in `old`. One that is gone is there as `undefined`. */
export function changedFields<Data extends object>(next: Data, old: Partial<Data>): Partial<Data> {
  const keys = Object.keys({ ...old, ...next }) as (keyof Data)[];
  const changed = keys.filter((key) => differs(next[key], old[key]));
  return Object.fromEntries(changed.map((key) => [key, next[key]])) as Partial<Data>;
}

export function isEmpty(data: object): boolean {
  return !Object.keys(data).length;
}

export function replaced<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  return list.map((other, at) => (at === index ? item : other));
}

export function removed<Item>(list: readonly Item[], index: number): Item[] {
  return list.filter((_, at) => at !== index);
}

/** Where the seat that plays next ends up once another has left the table. Its own turn passes on. */
export function seatAfterRemoval(seat: number, gone: number, seatsLeft: number): number {
  return (seat - Number(seat > gone)) % seatsLeft;
}
