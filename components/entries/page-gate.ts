// The site's pages and the iframe's page start with this. In a browser that is too old, they show only a message.
import { isTooOld, tooOldMessage } from '../elements/shared/old-browser.js';

export default function mayRun(): boolean {
  if (!isTooOld()) return true;
  // Chromium never paints a page that was stopped before its parser reached a body.
  if (!document.body) document.write('<body>');
  // The page's other scripts would only fail, or draw over the message.
  if (window.stop) window.stop();
  const asked = /[?&]lang=(\w+)/.exec(location.search);
  const body = document.body || document.documentElement.appendChild(document.createElement('body'));
  body.appendChild(tooOldMessage(asked ? asked[1]! : navigator.language));
  return false;
}
