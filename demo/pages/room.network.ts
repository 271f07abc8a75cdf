// The page for rooms also opens from this device's copy of the site, so it finds out whether there is a network.

const RETRY_MS = 5000;

let isReachable = true;

export const isServerReachable = (): boolean => isReachable;

/** `navigator.onLine` is true on any Wi-Fi, so the page asks for itself. The service worker leaves HEAD alone. */
async function askServer(): Promise<boolean> {
  try {
    return (await fetch('room.html', { method: 'HEAD', cache: 'no-store' })).status < 500;
  } catch {
    return false;
  }
}

export function watchServer(onChange: () => void): void {
  let retry: number | undefined;
  const check = async (): Promise<void> => {
    clearTimeout(retry);
    // A weak signal gives no answer at all.
    const silence = new Promise<false>((resolve) => setTimeout(resolve, RETRY_MS, false));
    isReachable = await Promise.race([askServer(), silence]);
    onChange();
    clearTimeout(retry);
    if (!isReachable) retry = setTimeout(check, RETRY_MS);
  };
  for (const type of ['online', 'offline']) addEventListener(type, check);
  check();
}
