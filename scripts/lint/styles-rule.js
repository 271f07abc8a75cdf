// Reports what a supported browser lacks in `css` templates. A second declaration is no fallback, because the minifier
// may drop the first: what is newer goes inside `@supports`.
import { parse } from 'postcss';
import { complaintAbout, data } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** The data groups these units. */
const UNIT_GROUPS = [
  [/^cq/, 'container_query_length_units'],
  [/^[sld]v/, 'viewport_percentage_units_small'],
];

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

function functionFeature(name) {
  return [types, types.color, types.gradient, types.image, types['easing-function'], types['basic-shape']]
    .map((group) => group?.[name] ?? group?.[`${name}-function`])
    .find(Boolean);
}

function unitFeature(unit) {
  return types.length[UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit];
}

/** Each feature that a rule or a declaration uses, as its name and its data. */
function featuresOf({ type, name, params, selector, prop, value }) {
  if (type === 'rule') return matches(selector, /:([a-z-]+)/g).map((each) => [`:${each}`, selectors[each]]);
  if (type === 'atrule') {
    const asked = name === 'media' ? matches(params, /\(([a-z-]+)/g) : [];
    return [[`@${name}`, atRules[name]], ...asked.map((each) => [each, atRules.media[each]])];
  }
  if (type !== 'decl') return [];
  return [
    [prop, properties[prop]],
    ...matches(value, /(?:^|[\s,])([a-z][a-z-]*)(?=$|[\s,])/g).map((word) => [
      `${prop}: ${word}`,
      properties[prop]?.[word],
    ]),
    ...matches(value, /([a-z-]+)\(/g).map((each) => [`${each}()`, functionFeature(each)]),
    ...matches(value, /\d([a-z]+)\b/g).map((unit) => [unit, unitFeature(unit)]),
  ];
}

const isGuarded = (node) => !!node && (node.name === 'supports' || isGuarded(node.parent));

/** Its option lists the names that may be used anyway. A property's name covers its keywords. */
export const stylesRule = {
  meta: { type: 'problem', schema: [{ type: 'array', items: { type: 'string' } }] },
  create: (context) => ({
    'TaggedTemplateExpression[tag.name="css"]'({ quasi, loc }) {
      const allowed = context.options[0] ?? [];
      parse(quasi.quasis.map(({ value }) => value.raw).join('0')).walk((node) => {
        for (const [name, feature] of isGuarded(node) ? [] : featuresOf(node)) {
          // The build adds prefixes.
          const message = complaintAbout(name, feature, { allowsPrefix: true });
          if (!message || allowed.includes(name) || allowed.includes(name.split(': ')[0])) continue;
          context.report({ message, loc: { line: loc.start.line + node.source.start.line - 1, column: 0 } });
        }
      });
    },
  }),
};
