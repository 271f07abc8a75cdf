import type { ReleaseFile } from './release.js';

async function digestOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A server that is being updated can send a cut file, that of another release, or its home page instead. */
async function isGenuine(file: ReleaseFile, release: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (file.sha256) return (await digestOf(await response.arrayBuffer())) === file.sha256;
  const text = await response.text();
  if (file.isPage) return text.includes(release);
  const isHtml = !!response.headers.get('Content-Type')?.startsWith('text/html');
  return text !== '' && isHtml === file.path.endsWith('.html');
}

/** Fetches a file, and rejects unless it is the one of this release. */
export async function download(folder: string, file: ReleaseFile, release: string): Promise<Response> {
  // The browser may hold the file already, and a digest shows whether it is the right one.
  const modes: RequestCache[] = file.sha256 ? ['force-cache', 'reload'] : ['reload'];
  for (const cache of modes) {
    const response = await fetch(folder + file.path, { cache });
    // A browser refuses a stored page that came through a redirect, so the response is made afresh.
    if (await isGenuine(file, release, response.clone()))
      return new Response(await response.arrayBuffer(), { headers: response.headers });
  }
  throw new Error(`Hexacodo cannot store release ${release}: the server lacks or alters ${file.path}.`);
}
