import { parse, tokTypes } from 'acorn';

const WIDTH = 180;
/** A line break after one of these never changes what a program means. */
const BREAK_AFTER = [tokTypes.comma, tokTypes.semi, tokTypes.braceL];

/**
 * Breaks a minified script into lines, between tokens only. esbuild's own `lineLimit` also breaks
 * inside strings, with a backslash, and Google's parser is not known to accept that.
 */
export function wrapLines(code) {
  const lines = [];
  let lineStart = 0;
  parse(code, {
    ecmaVersion: 2019,
    onToken({ type, end }) {
      if (end - lineStart < WIDTH || !BREAK_AFTER.includes(type)) return;
      lines.push(code.slice(lineStart, end));
      lineStart = end;
    },
  });
  return [...lines, code.slice(lineStart)].join('\n');
}
