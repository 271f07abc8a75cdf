import { readFileSync } from 'node:fs';

/** The examples of docs/frameworks.md in one language, each under a file name that has it as its extension. */
export function frameworkExamples(language, stem = 'example') {
  const blocks = readFileSync('docs/frameworks.md', 'utf8').split(`\`\`\`${language}\n`).slice(1);
  if (!blocks.length) throw new Error(`The page has no example in ${language}.`);
  return Object.fromEntries(
    blocks.map((block, index) => [`${index}.${stem}.${language}`, block.split('```')[0]]),
  );
}
