export const partMessages = {
  en: {
    size: 'Board size',
    smaller: 'Smaller board',
    larger: 'Larger board',

    searching: 'Searching the {size, number} × {size, number} board…',
    working: 'Working…',
    retry: 'Retry',
    stop: 'Stop',
    stopSearching: 'Stop searching',
    impossible:
      'There is no solution: {size, number} queens cannot share a {size, number} × {size, number} board.',
  },
  es: {
    size: 'Tamaño',
    smaller: 'Tablero más pequeño',
    larger: 'Tablero más grande',

    searching: 'Buscando en el tablero de {size, number} × {size, number}…',
    working: 'Trabajando…',
    retry: 'Reintentar',
    stop: 'Detener',
    stopSearching: 'Detener la búsqueda',
    impossible:
      'No hay solución: {size, number} reinas no caben en un tablero de {size, number} × {size, number}.',
  },
};
