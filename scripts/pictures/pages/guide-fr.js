import take from './site.js';

export default (browser) => take(browser, 'fr');
