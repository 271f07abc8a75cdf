// A page's styles do not reach into a frame, so the frame's address carries the colours.

/** `theme-table` sets `--hexacodo-table`, and so on. */
export const THEME_OPTIONS = ['surface', 'table', 'text', 'accent', 'on-accent', 'fault'].map(
  (part) => `theme-${part}`,
);

/** Returns false, and sets nothing, unless the value is a colour in hexadecimal: an address must bring no other style. */
export function setColour(element: HTMLElement, option: string, value: string): boolean {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(value)?.[1];
  if (digits) element.style.setProperty(option.replace('theme', '--hexacodo'), `#${digits}`);
  return !!digits;
}
