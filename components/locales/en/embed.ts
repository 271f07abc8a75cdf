export const embedMessages = {
  embed: {
    noScript: 'HEXACODO could not start: hexacodo.js must lie beside embed.html.',
    noElement: (name: string, known: string) => `There is no element ${name}. Use one of: ${known}.`,
    noOption: (name: string, known: string) => `The option ${name} was ignored. The options are: ${known}.`,
  },
};
