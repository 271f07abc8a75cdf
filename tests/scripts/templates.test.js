import { describe, expect, it } from 'vitest';
import { minifyTemplates } from '../../scripts/plugins/templates.js';

const minified = (code) => minifyTemplates(code, 'example.ts');

describe('minifying templates', () => {
  it.each([
    ['space around blocks', 'html`\n <div>\n <p>${a}</p>\n </div>\n`', 'html`<div><p>${a}</p></div>`'],
    [
      'space inside tags',
      'html`<a\n  href=${a}\n  class="b"\n>c</a\n>`',
      'html`<a href=${a} class="b">c</a>`',
    ],
    ['space between shapes', 'svg`<g>\n <path d="M0 0" />\n</g>`', 'svg`<g><path d="M0 0"/></g>`'],
    ['comments', 'html`a<!-- b -->c`', 'html`ac`'],
    ['space in nested templates', 'html`<p> ${html`<p> a </p>`} </p>`', 'html`<p>${html`<p>a</p>`}</p>`'],
    ['space after text that is not ASCII', '"é🎲"; html`<p> é </p>`', '"é🎲"; html`<p>é</p>`'],
    ['idle CSS', 'css`\n /* why */\n a { margin: 0px; }\n`', 'css`a{margin:0}`'],
    ['nesting in CSS', 'css`a { & b { top: 0 } }`', 'css`a b{top:0}`'],
  ])('removes %s', (_, code, expected) => {
    expect(minified(code)).toBe(expected);
  });

  it.each([
    ['a space between words and inline elements', 'html` <b>a</b> <i>b</i> ${c} ${d} `'],
    ['no-break spaces', 'html`<p>\u00a0a\u202f!</p>`'],
    ['attribute values', 'html`<p title="a  >  b" lang=\'c  d\'></p>`'],
    ['the space that ends an unquoted value', 'svg`<path d=${a} />`'],
    ['preformatted text', 'html`<pre>\n  a  b</pre>`'],
    ['escapes', 'html`\\`\\${a}\\\\`'],
    ['strings and sums in CSS', 'css`a :hover{content:"c ; /* d */";top:calc(1em + 1px)}`'],
    ['the media queries that Safari 15 reads', 'css`@media (max-width:9px){a{top:0}}`'],
    ['CSS that holds an expression', 'css`a { top: ${a}px }`'],
    ['other templates', 'tag`<p>  a</p>`; `<p>  a</p>`'],
  ])('keeps %s', (_, code) => {
    expect(minified(code)).toBe(code);
  });
});
