// The address says which set is on show, and which of its views. So a reload keeps both, and each tab has its own.
import { viewInFragment } from '../shell/fragment.js';

export const VIEWS = ['build', 'give', 'results'] as const;
export type View = (typeof VIEWS)[number];

export interface Place {
  view: View;
  id: number;
}

export function fragmentOf({ view, id }: Place): string {
  return `#${view}=${id}`;
}

export function placeInAddress(): Partial<Place> {
  const { view, value } = viewInFragment(VIEWS);
  return { view, id: Number(value) || undefined };
}

export function replaceAddress(place: Place): void {
  if (location.hash !== fragmentOf(place)) history.replaceState(history.state, '', fragmentOf(place));
}

/** The fragment, if it brings a set or a result code. */
export function deliveryInAddress(): string | undefined {
  const { view, value } = viewInFragment(['set', 'result']);
  return view && `#${view}=${value}`;
}
