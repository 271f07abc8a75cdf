// Removes from HTML or SVG only the white space and comments that cannot change what a person sees or hears.

const COMMENT = /<!--[^]*?-->/g;
const TAG = /(<\/?[a-z](?:"[^"]*"|'[^']*'|[^'">])*>)/i;
const QUOTED = /("[^"]*"|'[^']*')/;
const SPACE = /[ \t\r\n]+/g;
const KEEPS_SPACE = /<(pre|textarea|style|script)\b/i;

/** Space beside these tags is never drawn: they start a new line, or belong to a drawing. */
const SPACELESS = new RegExp(
  `^</?(${[
    'article|aside|details|dialog|div|fieldset|figcaption|figure|footer|form|h[1-6]|header|legend|main|nav|p',
    'section|summary|ul|ol|li|dl|dt|dd|table|caption|thead|tbody|tfoot|tr|th|td|option',
    'g|defs|use|symbol|path|polygon|polyline|line|rect|circle|ellipse|text|clipPath|mask|stop|\\w+Gradient',
  ].join('|')})[\\s/>]`,
);

function minifyTag(tag) {
  return tag
    .split(QUOTED)
    .map((piece, index) => (index % 2 ? piece : piece.replace(SPACE, ' ')))
    .join('')
    .replace(/ >$/, '>')
    .replace(/" \/>$/, '"/>');
}

/** `hole` stands for an expression: a comment that holds one must stay. */
export function minifyMarkup(markup, hole) {
  if (KEEPS_SPACE.test(markup)) return markup;
  const pieces = markup.replace(COMMENT, (comment) => (comment.includes(hole) ? comment : '')).split(TAG);
  return pieces
    .map((piece, index) => {
      if (index % 2) return minifyTag(piece);
      let text = piece.replace(SPACE, ' ');
      if (SPACELESS.test(pieces[index - 1])) text = text.replace(/^ /, '');
      if (SPACELESS.test(pieces[index + 1])) text = text.replace(/ $/, '');
      return text;
    })
    .join('');
}
