const NAMES = ['sqlite', 'postgres'];

/** The names of the stores that `STORES` lists, or else those of the fallback. */
export function chosenStores(fallback = 'sqlite') {
  return (process.env.STORES || fallback).split(',').map((name) => {
    if (NAMES.includes(name)) return name;
    throw new Error(`STORES names "${name}". Use any of: ${NAMES.join(',')}`);
  });
}
