// Asks the browser not to delete the site's storage when the disk is short of space.

const ASKED = 'hexacodo:site-asked';
/** After each of these the person has something to lose, and is not in the middle of a move. */
const PAUSES = ['hexacodo-round-end', 'hexacodo-match-end', 'hexacodo-solved'];

/** A page that nobody has touched can end a round too, between two bots. */
let wasUsed = false;

/** Firefox puts the question to the person, so it is asked once in a tab, and never on a page that was only opened. */
export async function askToPersist(): Promise<void> {
  if (!wasUsed) return;
  try {
    if (sessionStorage.getItem(ASKED)) return;
    sessionStorage.setItem(ASKED, '1');
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  } catch {
    // Storage is blocked, or the page is on plain HTTP, where a browser takes no such request.
  }
}

export function askToPersistAtPauses(): void {
  for (const type of ['pointerdown', 'click', 'keydown'])
    addEventListener(type, () => (wasUsed = true), true);
  for (const type of [...PAUSES, 'appinstalled']) addEventListener(type, askToPersist);
}
