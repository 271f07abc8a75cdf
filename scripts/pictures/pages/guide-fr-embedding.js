import take from './embedding.js';

export default (browser) => take(browser, 'fr');
