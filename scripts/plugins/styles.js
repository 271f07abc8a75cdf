import { Features, transform } from 'lightningcss';

const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\*[^]*?\*\/|((?:(?!\/\*)[^"'])+)/g;

/** Drops comments and idle space. It needs no grammar, so it suits any fragment of CSS. */
function trim(css) {
  return css
    .replace(STRING_OR_COMMENT, (_, string, plain) => string ?? plain ?? ' ')
    .replace(
      STRING_OR_COMMENT,
      (_, string, plain) =>
        string ??
        plain
          .replace(/[ \t\r\n]+/g, ' ')
          .replace(/ ?([{};,]) ?/g, '$1')
          .replaceAll(': ', ':')
          .replaceAll(';}', '}'),
    );
}

/** A whole style sheet is rewritten in its shortest form, without nesting, which Safari 15 cannot read. */
export function minifyStyles(css, hole) {
  if (hole.test(css) || !css.includes('{')) return trim(css);
  const include = Features.Nesting | Features.MediaQueries;
  return String(transform({ code: Buffer.from(css), minify: true, include }).code);
}
