// Paper and forced colours change what tiles show. A tile holds only the marks on show, so styles cannot do that.
let isPrinting = false;
let queries: Record<'print' | 'forcedColours', MediaQueryList> | undefined;

function mediaQueries(): NonNullable<typeof queries> {
  return (queries ??= { print: matchMedia('print'), forcedColours: matchMedia('(forced-colors: active)') });
}

export interface Medium {
  isPaper: boolean;
  hasForcedColours: boolean;
}

export function currentMedium(): Medium {
  const { print, forcedColours } = mediaQueries();
  return { isPaper: isPrinting || print.matches, hasForcedColours: forcedColours.matches };
}

/** The listener must draw at once: the page is printed as soon as it returns. Returns the way to stop. */
export function watchMedium(listener: () => void): () => void {
  const onPrint = ({ type }: Event): void => {
    isPrinting = type === 'beforeprint';
    listener();
  };
  const listening = new AbortController();
  const { signal } = listening;
  for (const type of ['beforeprint', 'afterprint']) addEventListener(type, onPrint, { signal });
  for (const query of Object.values(mediaQueries())) query.addEventListener('change', listener, { signal });
  return () => {
    isPrinting = false;
    listening.abort();
  };
}
