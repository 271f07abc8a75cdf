import type { ReactiveElement } from 'lit';

/**
 * Lets a person go on when the page has given an option that is not valid. The option goes back to its last valid
 * value, so that a game in progress is kept. If it never had one, it is unset.
 */
export class OptionFallbacks {
  readonly #host: ReactiveElement & Record<string, unknown>;
  readonly #lastValid = new Map<string, unknown>();

  constructor(host: ReactiveElement) {
    this.#host = host as ReactiveElement & Record<string, unknown>;
  }

  /** Call this whenever the element shows no error. */
  remember(): void {
    for (const [name, { noAccessor }] of this.#declared) {
      // An accessor of the element's own gives what is on show, and not what the page set.
      if (!noAccessor) this.#lastValid.set(name as string, this.#host[name as string]);
    }
  }

  /** Of the options that an error names, the property to set back. A name may be that of an attribute. */
  propertyAmong(options: string[] = []): string | undefined {
    return options
      .map((option) => option.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()))
      .find((name) => {
        const declaration = this.#declared.get(name);
        return declaration?.noAccessor || (declaration && this.#host[name] !== this.#lastValid.get(name));
      });
  }

  setBack(property: string): void {
    this.#host[property] = this.#lastValid.get(property);
  }

  get #declared(): typeof ReactiveElement.elementProperties {
    return (this.#host.constructor as typeof ReactiveElement).elementProperties;
  }
}
