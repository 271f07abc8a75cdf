const PATIENCE_MS = 30_000;
const POLL_MS = 10;

/** A condition throws a `TypeError` when it reads a node that is not drawn yet. That means "not yet", and is no failure. */
async function outcomeOf(condition) {
  try {
    return { value: await condition() };
  } catch (error) {
    if (error?.name !== 'TypeError') throw error;
    return { reason: ` (${error.message})` };
  }
}

/** Waits until `condition` gives something truthy, and returns that. */
export async function until(condition, description = String(condition)) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const { value, reason = '' } = await outcomeOf(condition);
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for: ${description}${reason}`);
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
