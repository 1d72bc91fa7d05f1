export const countMessages = {
  en: {
    task: '{n, plural, one {# queen} other {# queens}} on the {n, number}\u00a0×\u00a0{n, number} board',
    distinctTask:
      '{n, plural, one {# queen} other {# queens}}, with a board’s turns and mirror images counted as one',
    square: '{n, number}\u00a0×\u00a0{n, number}',
    board: 'Board',
    notCounted: 'not counted yet',
    solutions: '{count, plural, one {solution} other {solutions}}',
    distinctSolutions: '{count, plural, one {distinct solution} other {distinct solutions}}',
    soFar: 'so far',
    inAll: 'In all:',
    publishedTotal: 'In all: {count}, by the published count ({source}).',
    tooLarge: 'This board is too large to count exactly: the limit here is 27.',
    onlyShards:
      'The limit for an exact count here is 27. The command line counts 28 in parts, on many machines.',
    tooOpen:
      'This board leaves too many choices to count exactly. More pins or blocks would leave fewer.',

    progress: 'Progress',
    percent: '{fraction, number, ::percent .# rounding-mode-floor}',
    rate: 'Rate',
    perSecond: '{rate, number, ::compact-short @@#}/s',
    elapsed: 'Time taken',
    moreThan: 'over {time}',
    left: 'Time left',

    brief: 'A board of this size takes a few seconds at most.',
    forecasting: 'Timing this device, to tell how long the count will take…',
    forecast:
      'This will take about {time} on this device, with {workers, plural, one {# worker} other {# workers}}.',
    forecastRest:
      'The rest will take about {time}, with {workers, plural, one {# worker} other {# workers}}.',
    noForecast: 'Another count is open on this device, so this one has not been timed.',
    offer: 'You can resume this count, saved {savedAt, date, medium}, {savedAt, time, short}.',
    running: 'Counting with {workers, plural, one {# worker} other {# workers}}.',
    saving: 'Progress is saved as it goes: if you leave, you can resume later.',
    notSaving: 'This browser is not keeping the progress, so closing the page loses it.',
    unsaved:
      'This count is not being saved: a download failed. Keep the page open, and it will try again.',
    elsewhere:
      'This count is open in another tab, or elsewhere on this page. Stop or close it there to resume it here.',
    resumable: 'You can resume from here.',
    paused: 'Paused. The workers are idle, and the clock has stopped.',
    stopped: 'Stopped before the end, so this is not the total.',
    matches: '{count} matches the published count ({source}).',
    differs: '{count} differs from the published count, {theirs} ({source}).',
    unpublished: 'Finished at {count}. This board has no published count to compare with.',

    countedIn: 'Counted on this device in {time}.',
    tryLarger: 'Try a larger board',
    start: 'Count',
    again: 'Count again',
    pause: 'Pause',
    resume: 'Resume',
    stop: 'Stop',

    kind: 'Solutions',
    all: 'All',
    distinct: 'Distinct',
    kindNote: 'Distinct counts a board once, together with its turns and mirror images.',
    workers: 'Workers',
    workersNote:
      'This device has {cores, plural, one {# core} other {# cores}}. One worker for each is fastest.',
    constraints:
      'This board has {queens, plural, one {# pinned queen} other {# pinned queens}} and {blocked, plural, one {# blocked square} other {# blocked squares}}.',
    emptyBoard: 'Use the empty board',

    history: 'Counted on this device',
    distinctTag: 'distinct',
  },
  es: {
    task: '{n, plural, one {# reina} other {# reinas}} en el tablero de {n, number}\u00a0×\u00a0{n, number}',
    distinctTask:
      '{n, plural, one {# reina} other {# reinas}}; los giros y reflejos de un tablero cuentan como uno',
    square: '{n, number}\u00a0×\u00a0{n, number}',
    board: 'Tablero',
    notCounted: 'aún sin contar',
    solutions: '{count, plural, one {solución} other {soluciones}}',
    distinctSolutions: '{count, plural, one {solución distinta} other {soluciones distintas}}',
    soFar: 'hasta ahora',
    inAll: 'En total:',
    publishedTotal: 'En total: {count}, según el recuento publicado ({source}).',
    tooLarge: 'Este tablero es demasiado grande para un recuento exacto: aquí el límite es 27.',
    onlyShards:
      'Aquí el recuento exacto llega hasta 27. La línea de comandos cuenta 28 por partes, en muchas máquinas.',
    tooOpen:
      'Quedan demasiadas opciones para un recuento exacto. Fija más reinas o bloquea más casillas.',

    progress: 'Progreso',
    percent: '{fraction, number, ::percent .# rounding-mode-floor}',
    rate: 'Ritmo',
    perSecond: '{rate, number, ::compact-short @@#}/s',
    elapsed: 'Duración',
    moreThan: 'más de {time}',
    left: 'Tiempo restante',

    brief: 'Un tablero de este tamaño se cuenta en unos segundos como mucho.',
    forecasting: 'Midiendo este dispositivo para saber cuánto tardará…',
    forecast:
      'En este dispositivo tardará alrededor de {time}, con {workers, plural, one {# hilo} other {# hilos}}.',
    forecastRest:
      'El resto tardará alrededor de {time}, con {workers, plural, one {# hilo} other {# hilos}}.',
    noForecast: 'Hay otro recuento abierto en este dispositivo, así que este no se ha medido.',
    offer:
      'Puedes reanudar este recuento, guardado el {savedAt, date, medium}, {savedAt, time, short}.',
    running: 'Contando con {workers, plural, one {# hilo} other {# hilos}}.',
    saving: 'El progreso se va guardando: si sales, podrás reanudarlo.',
    notSaving: 'Este navegador no guarda el progreso: si cierras la página, se pierde.',
    unsaved:
      'Este recuento no se está guardando: falló una descarga. Deja la página abierta y lo reintentará.',
    elsewhere:
      'Este recuento está abierto en otra pestaña o en otra parte de esta página. Detenlo o ciérralo allí para reanudarlo aquí.',
    resumable: 'Puedes reanudarlo desde aquí.',
    paused: 'En pausa. Los hilos descansan y el reloj está parado.',
    stopped: 'Se detuvo antes de terminar, así que este no es el total.',
    matches: '{count} coincide con el recuento publicado ({source}).',
    differs: '{count} no coincide con el recuento publicado, {theirs} ({source}).',
    unpublished: 'Total: {count}. Este tablero no tiene un recuento publicado con el que comparar.',

    countedIn: 'Contado en este dispositivo en {time}.',
    tryLarger: 'Prueba un tablero mayor',
    start: 'Contar',
    again: 'Contar de nuevo',
    pause: 'Pausar',
    resume: 'Reanudar',
    stop: 'Detener',

    kind: 'Soluciones',
    all: 'Todas',
    distinct: 'Distintas',
    kindNote: 'En «Distintas», un tablero y sus giros y reflejos cuentan una sola vez.',
    workers: 'Hilos',
    workersNote:
      'Este dispositivo tiene {cores, plural, one {# núcleo} other {# núcleos}}. Lo más rápido es un hilo por núcleo.',
    constraints:
      'Este tablero tiene {queens, plural, one {# reina fija} other {# reinas fijas}} y {blocked, plural, one {# casilla bloqueada} other {# casillas bloqueadas}}.',
    emptyBoard: 'Usar el tablero vacío',

    history: 'Contado en este dispositivo',
    distinctTag: 'distintas',
  },
};
