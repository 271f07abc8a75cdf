import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Variables = Record<string, string | number>;

class VariablesDirective extends Directive {
  readonly #set: Variables = {};

  render(variables: Variables): unknown {
    return variables;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): unknown {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(variables)) {
      if (this.#set[name] !== value) style.setProperty(`--${name}`, String((this.#set[name] = value)));
    }
    return noChange;
  }
}

/** `<div ${vars({ x: 2 })}>` sets `--x` from script. A `style` attribute would break a strict security policy. */
export const vars = directive(VariablesDirective);

/** The names whose value is truthy, for a `class` or a `part`. */
export function classes(states: Record<string, unknown>): string {
  return Object.keys(states)
    .filter((name) => states[name])
    .join(' ');
}
