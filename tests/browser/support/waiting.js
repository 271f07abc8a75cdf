const PATIENCE_MS = 30_000;
const POLL_MS = 10;

/** Waits until `condition` gives something truthy, and returns that. */
export async function until(condition, description = String(condition)) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for: ${description}`);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

export async function frames(count = 1) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** A list that fills with the `detail` of each event of that type. */
export function recordEvents(target, type) {
  const details = [];
  target.addEventListener(type, (event) => details.push(event.detail));
  return details;
}
