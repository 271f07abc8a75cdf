// The page for an iframe: one element that fills it, with the options in its address as attributes.
// Styles are set from script, so that the page works under a server's strict security policy.
import { describe } from '../../../src/input.js';
import { tidied } from '../../../src/notation/text.js';
import '../../locales/preload.js';
import { messagesOf } from '../../locales/registry.js';
import { isMisspelt, optionsIn } from './address.js';
import { followLanguage } from './language.js';
import { loadScript } from './load-script.js';
import { setColour, THEME_OPTIONS } from './theme.js';

const FILLS = 'flex: 1; height: auto; min-height: 0';
/** The elements, each with its place in the page. */
const ELEMENTS = new Map([
  ['board', FILLS],
  ['puzzle', FILLS],
  ['helper', FILLS],
  ['lesson', FILLS],
  ['puzzle-editor', FILLS],
  ['room', FILLS],
  ['scores', 'flex: none'],
  ['tile', 'width: min(96vw, 82vh); margin: auto'],
]);
const ROOM_SCRIPT = 'hexacodo-online.js';
const PAGE = 'display: flex; flex-direction: column; height: 100vh';
const MESSAGE = `display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px;
  margin: 0 0 6px; padding: 12px 16px; border: 2px solid #b3124f; border-radius: 16px;
  background: #fcfaf5; color: #2e2b27; font: 15px/1.3 system-ui, sans-serif; overflow-wrap: anywhere`;
const BUTTON = `min-height: 44px; padding: 0 16px; border: 0; border-radius: 22px;
  background: #5a47a3; color: #fff; font: inherit; font-weight: 600; cursor: pointer`;

const main = document.querySelector('main')!;

function create(tag: string, style: string): HTMLElement {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return element;
}

/** Shows a message with a button, which removes the message and then does `goOn`. */
function warn(text: string, label: string, goOn?: () => void): void {
  const [message, sentence, button] = [
    create('p', MESSAGE),
    create('span', 'flex: 1 1 260px'),
    create('button', BUTTON),
  ];
  message.setAttribute('role', 'alert');
  sentence.textContent = text;
  button.textContent = label;
  button.addEventListener('click', () => {
    message.remove();
    goOn?.();
  });
  message.append(sentence, button);
  main.append(message);
}

async function show(options: Map<string, string>): Promise<void> {
  const { embed: words, common } = messagesOf(document.documentElement.lang);
  const reload = (): void => location.reload();

  const name = tidied(options.get('element')).toLowerCase().replace('hexacodo-', '') || 'board';
  options.delete('element');
  const style = ELEMENTS.get(name);
  // Without its `element`, the address shows the board.
  if (!style)
    return warn(
      words.noElement(describe(name), [...ELEMENTS.keys()].join(', ')),
      common.continueAnyway,
      () => void show(options),
    );
  const tag = `hexacodo-${name}`;
  if (name === 'room') {
    await loadScript(ROOM_SCRIPT);
    if (!customElements.get(tag))
      return warn(words.noScript.replace('hexacodo.js', ROOM_SCRIPT), common.reload, reload);
    // A server has this page among its own.
    if (!options.has('server')) options.set('server', '.');
    // With `address`, the element itself reads and writes this one.
    if (options.has('address')) options.delete('room');
  }
  const definition = customElements.get(tag) as { observedAttributes?: string[] } | undefined;
  if (!definition) return warn(words.noScript, common.reload, reload);

  // Only the element's own attributes and colours are set: an address must never bring a handler or a style.
  const known = definition.observedAttributes!;
  const offered = [...known, 'element', 'fallback-lang', ...THEME_OPTIONS];
  const element = create(tag, style);
  for (const [option, value] of options) {
    if (known.includes(option)) element.setAttribute(option, value);
    else if (THEME_OPTIONS.includes(option)) {
      if (!setColour(element, option, tidied(value)))
        warn(words.badColour(option, describe(value)), common.close);
    } else if (isMisspelt(option, offered))
      warn(words.noOption(describe(option), offered.join(', ')), common.close);
  }
  main.append(element);
}

document.body.style.margin = '0';
main.style.cssText = PAGE;
const options = optionsIn(location.search);
void followLanguage(options.get('lang'), options.get('fallback-lang')).then(() => {
  options.delete('fallback-lang');
  return show(options);
});
