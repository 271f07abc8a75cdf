/** Loads a script that lies beside the page. It also resolves if there is none. */
export function loadScript(file: string): Promise<unknown> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.onload = script.onerror = resolve;
    script.src = file;
    document.head.append(script);
  });
}
