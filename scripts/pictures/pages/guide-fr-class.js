import take from './class.js';

export default (browser) => take(browser, 'fr');
