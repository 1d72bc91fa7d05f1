export const partMessages = {
  en: {
    size: 'Board size',
    smaller: 'Smaller board',
    larger: 'Larger board',

    searching: 'Searching the {size, number} × {size, number} board…',
    working: 'Working…',
    stop: 'Stop',
    stopSearching: 'Stop searching',
    impossible:
      'There is no solution: {size, number} queens cannot share a {size, number} × {size, number} board.',

    countTitle: 'How many are there?',
    count: 'Count solutions',
    countProgress: 'Progress of the count',
    countInvitation: 'Count them all here in your browser, on every core of this device.',
    total: '{exact} {about, plural, one {solution} other {solutions}}',
    soFar: '{exact} so far',
    stoppedAt:
      'Stopped at {fraction, number, ::percent rounding-mode-floor}, so this is not the total.',
    estimating: '{fraction, number, ::percent rounding-mode-floor} · estimating the time left',
    timeLeft: '{fraction, number, ::percent rounding-mode-floor} · about {time} left',
    countedIn: 'Counted in {time}.',
  },
  es: {
    size: 'Tamaño',
    smaller: 'Tablero más pequeño',
    larger: 'Tablero más grande',

    searching: 'Buscando en el tablero de {size, number} × {size, number}…',
    working: 'Trabajando…',
    stop: 'Detener',
    stopSearching: 'Detener la búsqueda',
    impossible:
      'No hay solución: {size, number} reinas no caben en un tablero de {size, number} × {size, number}.',

    countTitle: '¿Cuántas hay?',
    count: 'Contar soluciones',
    countProgress: 'Progreso del recuento',
    countInvitation: 'Cuéntalas todas aquí, en tu navegador, con todos sus núcleos.',
    total: '{exact} {about, plural, one {solución} other {soluciones}}',
    soFar: '{exact} hasta ahora',
    stoppedAt:
      'Detenido al {fraction, number, ::percent rounding-mode-floor}; este no es el total.',
    estimating: '{fraction, number, ::percent rounding-mode-floor} · calculando el tiempo restante',
    timeLeft: '{fraction, number, ::percent rounding-mode-floor} · tiempo restante: {time}',
    countedIn: 'Contadas en {time}.',
  },
};
