import { scriptRule } from './script-rule.js';
import { stylesRule } from './styles-rule.js';

/** The ESLint plugin that holds the source to the oldest supported browsers. */
export const browsers = {
  rules: { script: scriptRule, styles: stylesRule },
  processors: {
    // A stylesheet is read as one `css` template, line for line.
    stylesheet: {
      preprocess: (text) => [{ filename: 'styles.js', text: `css\`${text.replace(/[`\\$]/g, ' ')}\`;` }],
      postprocess: (lists) =>
        lists.flat().filter(({ fatal, ruleId }) => fatal || ruleId === 'browsers/styles'),
    },
  },
};
