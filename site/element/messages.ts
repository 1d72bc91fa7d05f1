export const shellMessages = {
  en: {
    unknownMode: 'mode must be one of {modes}, not “{mode}”',
    loadFailed: 'This part of the page could not be loaded. Check the connection and reload.',
  },
  es: {
    unknownMode: 'mode debe ser uno de {modes}, no «{mode}»',
    loadFailed: 'No se pudo cargar esta parte de la página. Comprueba la conexión y recarga.',
  },
};
