export const embedMessages = {
  embed: {
    noScript: 'HEXACODO could not start: hexacodo.js must lie beside embed.html.',
    noElement: (name: string, known: string) => `There is no element ${name}. Use one of: ${known}.`,
    badColour: (name: string, value: string) =>
      `The option ${name} must be a colour such as 1d5536, not ${value}.`,
    noOption: (name: string, known: string) => `The option ${name} was ignored. The options are: ${known}.`,
  },
};
