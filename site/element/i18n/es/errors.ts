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
  'off-the-board':
    '{coordinates, select, a1 {una {what, select, queen {reina} other {casilla bloqueada}} está fuera del tablero, cuyas casillas van} other {la {what, select, queen {reina} other {casilla bloqueada}} en {square} está fuera del tablero; la fila y la columna deben ir}} de {first} a {last}',
  'queen-on-blocked': 'la reina en {square} está en una casilla bloqueada; debe estar en una libre',
  'column-repeated':
    'la columna {column} se repite en la fila {row}; cada columna debe tener una reina',
  'wrong-length': 'el tablero tiene {value} filas; debe tener {n}',
  'given-missing': 'el tablero no tiene reina en {square}; debe tener todas las dadas',
  'unknown-strategy': 'la estrategia es {value}; debe ser una de {choices}',
  'task-out-of-range': 'la tarea es {value}; debe ser menor que {limit}',
  'unknown-key': '{value} no se conoce en {name}; debe ser uno de {choices}',
  'unknown-choice': '{name} es {value}; debe ser uno de {choices}',
  'too-many-rows': 'los tableros tienen demasiadas filas; debe haber como máximo {limit} en total',
  unreadable: 'un argumento lanzó una excepción al leerlo; debe contener solo datos',
  'conflict-row': 'las reinas en {squareA} y {squareB} comparten fila',
  'conflict-column': 'las reinas en {squareA} y {squareB} comparten columna',
  'conflict-rising': 'las reinas en {squareA} y {squareB} comparten diagonal ascendente',
  'conflict-falling': 'las reinas en {squareA} y {squareB} comparten diagonal descendente',
  'reason-empty-row': emptyRow,
  'reason-empty-row-forced': forced + emptyRow,
  'reason-empty-column': emptyColumn,
  'reason-empty-column-forced': forced + emptyColumn,
  'reason-confined': inLines,
  'reason-confined-forced': forced + inLines,
  'reason-confined-diagonals': inDiagonals,
  'reason-confined-diagonals-forced': forced + inDiagonals,
  'writer-closed': 'el documento está cerrado; no admite más tableros',
  'format-one-problem': 'hay un segundo tablero; el formato {format} admite un solo problema',
  'svg-full':
    'la imagen está llena; un SVG admite como máximo {boards} tableros, y {limit} filas, reinas y casillas bloqueadas en total',
};
