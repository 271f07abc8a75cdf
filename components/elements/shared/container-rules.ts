// iOS 15 has no container queries. This rewrites styles that use them into styles that a script can drive.

export interface Size {
  width: number;
  height: number;
}

export interface ContainerQuery {
  /** The name of the container that it asks about. Without one, it asks about any. */
  name?: string;
  condition: string;
}

export interface RewrittenStyles {
  /** Each `@container` is now a media rule that is off, with the media type `container-N` for the Nth query. */
  text: string;
  queries: ContainerQuery[];
  /** Matches each element that may be a container. Its `--container` is then its name and its type, or `none`. */
  selector: string;
}

const AXES: Record<string, string> = {
  w: 'var(--cqw,1vw)',
  h: 'var(--cqh,1vh)',
  min: 'min(var(--cqw,1vw),var(--cqh,1vh))',
};

/** A container's size must not depend on its content. iOS 15 has `contain`, but not for the width alone. */
function containment(type: string): string {
  return type === 'size' ? 'contain:size layout style' : 'contain:layout style;width:0;min-width:100%';
}

export function rewriteContainers(styles: string): RewrittenStyles {
  const queries: ContainerQuery[] = [];
  const classes = new Set(styles.match(/\.[\w-]+(?=\s*\{(?:[^{}]*;)?\s*container(?:-type)?:)/g));
  const selector = [...classes].join();
  const text = styles
    .replace(/@container\s*([\w-]+)?\s*(\([^{]*)\{/g, (_, name: string | undefined, condition: string) => {
      return `@media container-${queries.push({ name, condition }) - 1}{`;
    })
    .replace(/([{;]\s*)container(-type)?:([^;}]+)/g, (_, before: string, isType: unknown, value: string) => {
      const [name, type] = isType ? ['any', value.trim()] : value.split('/').map((word) => word.trim());
      return (
        before + (type ? `--container:${name} ${type};${containment(type)}` : '--container:none;contain:none')
      );
    })
    .replace(/([\d.]+)cq(w|h|min)\b/g, (_, share: string, axis: string) => `calc(${share}*${AXES[axis]})`);
  // A custom property is inherited, and being a container is not.
  return { text: selector ? `:where(${selector}){--container:none}${text}` : text, queries, selector };
}

/** Whether a box meets a condition on its width, height, aspect ratio or orientation, joined by `and` and `or`. */
export function meets({ width, height }: Size, condition: string): boolean {
  const measures: Record<string, number> = { width, height, 'aspect-ratio': width / height };
  // The minifier writes `min-width: 1px` as `width>=1px`.
  const ranges = condition.replace(
    /(min|max)-([a-z-]+):/g,
    (_, bound, name) => name + (bound === 'min' ? '>=' : '<='),
  );
  let rest = ranges.replace(
    /\(([a-z-]+)([<>]=|:)([^()]+)\)/g,
    (_, name: string, sign: string, value: string) => {
      if (name === 'orientation') return ` ${value.includes('landscape') === width > height} `;
      const [over, under = 1] = value.split('/').map(parseFloat);
      const excess = measures[name]! - over! / under;
      return ` ${sign === '>=' ? excess >= 0 : excess <= 0} `;
    },
  );
  // One level of brackets holds either `and` or `or`, never both.
  const join = (words: string): boolean =>
    /\bor\b/.test(words) ? words.includes('true') : !words.includes('false');
  while (rest.includes('(')) rest = rest.replace(/\(([^()]*)\)/, (_, inner: string) => ` ${join(inner)} `);
  return join(rest);
}
