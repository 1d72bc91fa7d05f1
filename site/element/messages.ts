export const shellMessages = {
  en: {
    unknownMode: 'mode must be one of {modes}, not “{mode}”',
    badAttribute: '{name} is “{value}”; it must be one of {choices}',
    badNumber: '{name} is “{value}”; it must be a whole number of at least {least}',
    badPosition: 'position could not be read: {reason}',
    noSuchSolution: 'solution is {value}, but there are not that many',
    fewerSolutions:
      'solution is {value}, but {about, plural, =0 {this board has none} one {there is only one} other {there are only {total}}}',
    loadFailed: 'This part of the page could not be loaded. Check the connection and try again.',
    retry: 'Retry',
    reload: 'Reload the page',
  },
  es: {
    unknownMode: 'mode debe ser uno de {modes}, no «{mode}»',
    badAttribute: '{name} es «{value}»; debe ser uno de {choices}',
    badNumber: '{name} es «{value}»; debe ser un número entero de al menos {least}',
    badPosition: 'no se pudo leer position: {reason}',
    noSuchSolution: 'solution es {value}, pero no hay tantas',
    fewerSolutions:
      'solution es {value}, pero {about, plural, =0 {este tablero no tiene ninguna} one {solo hay una} other {solo hay {total}}}',
    loadFailed:
      'No se pudo cargar esta parte de la página. Comprueba la conexión e inténtalo de nuevo.',
    retry: 'Reintentar',
    reload: 'Recargar la página',
  },
};
