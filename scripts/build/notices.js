// The credits of the libraries that only the room's files carry.
export const SOCKET_NOTICE = '/*! Includes Socket.IO, copyright Guillermo Rauch and contributors, MIT. */\n';
export const QR_NOTICE = '/*! Includes uqr, copyright Project Nayuki and Anthony Fu, MIT. */\n';
