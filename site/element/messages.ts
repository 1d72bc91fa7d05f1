export const shellMessages = {
  en: {
    unknownMode: 'mode must be one of {modes}, not “{mode}”',
    loadFailed: 'This part of the page could not be loaded. Check the connection and reload.',
  },
};
