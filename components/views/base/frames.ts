const waiting: (() => void)[] = [];

/**
 * Runs work that can wait once the next frame is on screen, so that it does not hold up the answer to a tap. All such
 * work runs in one task, and so leads to one render.
 */
export function afterFrame(work: () => void): void {
  if (waiting.push(work) > 1) return;
  requestAnimationFrame(() => setTimeout(() => waiting.splice(0).forEach((each) => each())));
}
