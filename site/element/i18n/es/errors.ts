const forced =
  '{forcedCount, plural, one {una reina queda forzada} other {quedan forzadas reinas}} en {forced}, y entonces ';
const emptyRow = 'todas las casillas de la fila {row} están bloqueadas o atacadas';
const emptyColumn = 'todas las casillas de la columna {column} están bloqueadas o atacadas';
const confined =
  '{count} {of, select, row {filas} other {columnas}} ({lines}) necesitan una reina cada una, pero sus casillas libres están en solo {room} ';
const inLines = `${confined}{line, select, row {fila} other {columna}}{room, plural, one {} other {s}} ({places})`;
const inDiagonals = `${confined}{room, plural, one {diagonal} other {diagonales}} {line, select, rising {ascendente} other {descendente}}{room, plural, one {} other {s}}`;

/** The errors of the solver, the bridge and the pool. */
export const errors = {
  'size-too-small': 'n es {value}; debe ser un número entero de al menos 1',
  'size-past-all': 'n es {value}; debe ser como máximo {limit}',
  'size-too-large':
    'n es {value}; debe ser como máximo {limit} para {question, select, solve {resolver} list {enumerar} other {contar}} con {strategy}',
  'off-the-board':
    '{what, select, queen {la reina} other {la casilla bloqueada}} en ({row}, {column}) está fuera del tablero; la fila y la columna deben ir de 0 a {last}',
  'queen-on-blocked':
    'la reina en ({row}, {column}) está en una casilla bloqueada; debe estar en una libre',
  'column-repeated':
    'la columna {column} se repite en la fila {row}; cada columna debe tener una reina',
  'wrong-length': 'el tablero tiene {value} filas; debe tener {n}',
  'given-missing': 'el tablero no tiene reina en ({row}, {column}); debe tener todas las dadas',
  'gave-up':
    'la búsqueda se rindió, así que aún puede haber solución; propagate puede decidirlo con hasta {limit} filas sin reina dada',
  'too-many-free-rows':
    '{value} filas no tienen reina dada; deben ser como máximo {limit} para {question, select, solve {resolver} list {enumerar} other {contar}} con {strategy}',
  'checkpoint-board-too-large':
    'el tablero tiene {value} casillas dadas y bloqueadas, demasiadas para un punto de control de como máximo {limit} bytes',
  'heat-too-large': 'n es {value}; debe ser como máximo {limit} para un mapa de calor',
  'too-open':
    'este tablero de {n}×{n} deja demasiadas opciones para contarlas; debe tener más casillas dadas o bloqueadas',
  'unknown-strategy': 'la estrategia es {value}; debe ser una de {choices}',
  'strategy-finds-one':
    'la estrategia es «{strategy}», que solo halla una solución; para {question, select, solve {resolver} list {enumerar} other {contar}} debe ser auto, brute-force, backtrack o propagate',
  'workers-out-of-range': 'el número de procesos es {value}; debe ser un entero de 1 a {limit}',
  'task-out-of-range': 'la tarea es {value}; debe ser menor que {limit}',
  'trace-too-long': 'la búsqueda continúa, pero la reproducción llega como máximo a {limit} pasos',
  'trace-no-search':
    'la estrategia es {value}, que no busca; para seguir sus pasos debe ser brute-force, backtrack, propagate o min-conflicts',
  'trace-too-large':
    'n es {value}; debe ser como máximo {limit} para seguir los pasos de {strategy}',
  'not-a-pair': '{name} tiene longitud {value}; debe ser un par [fila, columna]',
  'not-a-coordinate': '{name} es {value}; debe ser un número entero de 0 a n-1',
  'wrong-type': '{name} es {value}; debe ser de otro tipo ({expected})',
  'not-a-whole-number': '{name} es {value}; debe ser un número entero de al menos {least}',
  'number-too-large': '{name} es {value}; para ser exacto debe ser menor que 2^53',
  'unknown-key': '{value} no se conoce en {name}; debe ser uno de {choices}',
  'unknown-choice': '{name} es {value}; debe ser uno de {choices}',
  'too-many-rows': 'los tableros tienen demasiadas filas; debe haber como máximo {limit} en total',
  internal: 'error interno: {reason}',
  unreadable: 'un argumento lanzó una excepción al leerlo; debe contener solo datos',
  'unreadable-file': 'no se pudo leer el archivo: {reason}',
  'output-too-large': 'el texto es demasiado largo; debe ocupar como máximo {limit} bytes',
  'asset-failed': 'no se pudo cargar {asset}: {reason}',
  'asset-mismatch':
    'los archivos son de versiones distintas (script {script}, worker {worker}, wasm {wasm}); recarga la página, o publícalos juntos',
  'unsupported-browser':
    'a este navegador le falta {feature}; hace falta una versión reciente de Chrome, Edge, Firefox o Safari',
  'worker-lost': 'un proceso dejó de funcionar: {reason}',
  'conflict-row': 'las reinas en ({rowA}, {columnA}) y ({rowB}, {columnB}) comparten fila',
  'conflict-column': 'las reinas en ({rowA}, {columnA}) y ({rowB}, {columnB}) comparten columna',
  'conflict-rising':
    'las reinas en ({rowA}, {columnA}) y ({rowB}, {columnB}) comparten diagonal ascendente',
  'conflict-falling':
    'las reinas en ({rowA}, {columnA}) y ({rowB}, {columnB}) comparten diagonal descendente',
  'reason-empty-row': emptyRow,
  'reason-empty-row-forced': forced + emptyRow,
  'reason-empty-column': emptyColumn,
  'reason-empty-column-forced': forced + emptyColumn,
  'reason-confined': inLines,
  'reason-confined-forced': forced + inLines,
  'reason-confined-diagonals': inDiagonals,
  'reason-confined-diagonals-forced': forced + inDiagonals,
};
