const buttonOf = ({ target }: Event): Element | null =>
  (target as Element).closest('main button:not([data-repeats])');

/**
 * Drops the second half of a double click, and the repeats of a held key. They would act on whatever has taken the
 * first one's place, such as the next puzzle's Remove. A button opts out with `data-repeats`.
 */
export function ignoreRepeatedPresses(): void {
  addEventListener('click', (event) => event.detail > 1 && buttonOf(event) && event.stopPropagation(), true);
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && buttonOf(event)) event.preventDefault();
  });
}
