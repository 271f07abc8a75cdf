// The tab has one title, however many rooms its page shows.
const notes = new Map<object, string>();
let prefix = '';

/** Puts a note before the page's own title, or with none takes it away. The page may change its title meanwhile. */
export function noteInTitle(owner: object, note?: string): void {
  if (note) notes.set(owner, note);
  else if (!notes.delete(owner)) return;
  const { title } = document;
  const own = prefix && title.startsWith(prefix) ? title.slice(prefix.length).replace(/^ · /, '') : title;
  const [first] = notes.values();
  prefix = first ? `● ${first}` : '';
  const wanted = [prefix, own].filter(Boolean).join(' · ');
  if (wanted !== title) document.title = wanted;
}
