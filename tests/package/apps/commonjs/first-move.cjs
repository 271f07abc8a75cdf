const { legalMoves } = require('hexacodo');

module.exports = (view) => legalMoves(view)[0];
