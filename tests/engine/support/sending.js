// What people, editors, mail and chat do to a text on its way.
const eachLine = (mark) => (text) => text.replace(/^/gm, mark);
export const wrapped = (text, width, join = '\r\n') => text.match(RegExp(`.{1,${width}}`, 'g')).join(join);

/** These may happen to a text of any format. */
export const ANY_TEXT = {
  'a full stop': (text) => `${text}.`,
  'an exclamation mark': (text) => `${text}\u00a0!`,
  'a last comma': (text) => `${text},`,
  'a last semicolon': (text) => `${text};`,
  'a closing bracket': (text) => `${text})`,
  brackets: (text) => `(${text}).`,
  'angle brackets': (text) => `<${text}>`,
  'straight quotes': (text) => `"${text}".`,
  'French quotes': (text) => `«\u202f${text}\u202f»`,
  'the quotes of a blog': (text) => `”${text}″`,
  'a closing double prime': (text) => `${text}″`,
  'a closing prime': (text) => `‘${text}′`,
  backticks: (text) => `\`${text}\``,
  bold: (text) => `**${text}**`,
  'a code fence': (text) => `\`\`\`\n${text}\n\`\`\``,
  'a code fence with a language': (text) => `\`\`\`text\r\n${text}\r\n\`\`\`\r\n`,
  'a code fence on one line': (text) => `\`\`\`${text}\`\`\``,
  'a fence of tildes': (text) => `~~~json\n${text}\n~~~`,
  'mail quoting': eachLine('> '),
  'nested mail quoting': (text) => `>>\n${eachLine('> > >')(text)}\n>`,
  'a quoted fence': (text) => eachLine('> ')(`\`\`\`\n${text}\n\`\`\``),
  'a bullet': (text) => `• ${text}`,
  'the bullet of a word processor': (text) => `\uf0b7\t${text}`,
  'a star': (text) => `* ${text}`,
  'a dash': (text) => `- ${text}`,
  'a quoted bullet and a full stop': (text) => `> – ${text}.`,
  'a byte order mark and blank lines': (text) => `\ufeff\r\n${text}\r\n\r\n`,
  'the remains of HTML': (text) => `&nbsp;${text}<br />`,
};

/** These may happen to a whole address. */
export const ADDRESS = {
  'a click identifier': (address) => `${address}&fbclid=IwAR0-a_b`,
  'a second query': (address) => `${address}?utm_source=mail&utm_medium=a.b`,
  'an unknown tracker': (address) => `${address}&xtor=EPR-1`,
  'a tracker before': (address) => address.replace(/[?#]/, (mark) => `?gclid=1${mark === '?' ? '&' : '#'}`),
  'the ampersand of HTML': (address) => `${address}&a=1`.replace('?', '?b=2&').replaceAll('&', '&amp;'),
  'a fragment': (address) => `${address}#game`,
  'a full stop, then a tracker': (address) => `${address}.&fbclid=abc`,
};

/** These may happen to a message that holds an address. */
export const MESSAGE = {
  'a sentence': (address) => `Bonjour, voici le lien : ${address}. À demain !`,
  'words with no punctuation': (address) => `try ${address} and tell me`,
  Markdown: (address) => `[this one](${address})`,
  'Markdown that shows the address': (address) => `[${address}](${address})`,
  'an HTML link': (address) => `<a href="${address}">Play</a>`,
  'a mail filter': (address) => `https://filter.example/?url=${encodeURIComponent(address)}&data=05%7C01`,
  'two mail filters': (address) =>
    `https://a.example/?q=${encodeURIComponent(`/?u=${encodeURIComponent(address)}`)}`,
  'the source of a mail': (address) => wrapped(address.replaceAll('=', '=3D'), 75, '=\r\n'),
  'wrapping and a signature': (address) => `Hello,\n${wrapped(address, 41)}\nThank you\n-- \nLéa`,
  'quoted wrapping': (address) => `> > ${wrapped(address, 33, '\n> > ')}`,
  'quoted wrapping in a field': (address) => `> ${wrapped(address, 29, ' > ')}`,
  'an at sign': (address) => address.replace('.org/', '.org/@lea/'),
};
