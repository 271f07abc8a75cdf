// JSON as people paste it. Text that is valid is read as it is, so mending never changes a name or a seed in it.
import { type ErrorCode, fail } from '../errors.js';
import { MAX_SAVE_TEXT } from '../limits.js';
import { plainText, withoutQuoting } from './markup.js';
import { checkLength } from './text.js';

/** A string in straight, curled or single quotes, or else what lies between two strings. */
const TOKEN =
  /"([^"\\]*(?:\\[^][^"\\]*)*)("?)|[“”„«]([^“”″»]*)([“”″»]?)|['‘’]([^'‘’′]*)(['‘’′]?)|[^"“”„«'‘’]+/g;
/** A line break, with the mail quoting of the next line. */
const LINE_BREAK = /(?:\r\n?|\n|<br ?\/?>)(?:[ \t]*>)*/gi;

/** No line of JSON can start so, since a string has no line break. */
const COMMENT_LINE = /^[ \t\ufeff]*\/\/.*/gm;

const LONGEST_START = 1000;

/** Whether a text starts as an object or as a list of objects does, after any markup. */
export function isJson(text: string): boolean {
  return /^[^\da-z{]*(\{|\[\s*\](?!\())/i.test(
    withoutQuoting(text.slice(0, LONGEST_START).replace(COMMENT_LINE, '')),
  );
}

export function parseJson(text: string, name: string, code: ErrorCode): unknown {
  checkLength(text, name, MAX_SAVE_TEXT);
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON.parse(mended(text.replace(COMMENT_LINE, '')));
    } catch (error) {
      return fail(code, `${name} is not JSON: ${(error as Error).message}`);
    }
  }
}

function mended(text: string): string {
  const [start, end] = [text.search(/[[{]/), Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1];
  const around = withoutQuoting(`${text.slice(0, start)}\n${text.slice(end)}`);
  // Words or a colon outside the brackets may be the rest of something that was cut.
  if (start < 0 || end < start || /[\da-z:]/i.test(around)) return text.trim();
  return text
    .slice(start, end)
    .replace(LINE_BREAK, '\n')
    .replace(TOKEN, (token, straight?: string, closer?: string, ...others: (string | undefined)[]) => {
      const [curled, curledCloser, single, singleCloser] = others;
      const inner = straight ?? (curled ?? single)?.replace(/\\?"/g, '\\"');
      if (inner === undefined) return mendedSyntax(token);
      // Mail breaks a long line at a space.
      return closer || curledCloser || singleCloser ? `"${inner.replace(/ ?\n ?|\t/g, ' ')}"` : token;
    });
}

/** Drops a last comma, and puts quotes round a bare key. */
function mendedSyntax(text: string): string {
  return plainText(text)
    .replace(/,\s*([\]}])/g, '$1')
    .replace(/([{,]\s*)([a-z]\w*)(?= ?:)/gi, '$1"$2"');
}
