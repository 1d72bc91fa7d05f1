import type { refusals as english } from '../en/refusals.ts';

const size = 'El tamaño n es';
const subject =
  '{name, select, n {El tamaño n} seed {La semilla} base {El número de la primera fila} other {El valor de «{name}»}}';
const purpose =
  '{question, select, solve {para hallar una solución} list {para enumerar las soluciones} other {para contar las soluciones}}';
const method =
  '{strategy, select, auto {} backtrack { con vuelta atrás} propagate { con propagación} other { con este método}}';

/** The page's words for errors that the solver words for programmers. Each is a whole sentence. */
export const refusals: typeof english = {
  'size-too-small': `${size} {value}; debe ser un número entero de al menos 1.`,
  'size-past-all': `${size} {value, number}; debe ser como máximo {limit, number}.`,
  'size-too-large': `${size} {value, number}; debe ser como máximo {limit, number} ${purpose}${method}.`,
  'heat-too-large': `${size} {value, number}; debe ser como máximo {limit, number} para un mapa de calor.`,
  'trace-too-large': `${size} {value, number}; debe ser como máximo {limit, number} para seguir la búsqueda paso a paso.`,
  'puzzle-size': `${size} {value, number}; en este reto debe ir de {least} a {limit}.`,
  'format-size': `${size} {value, number}; en este formato debe ser como máximo {limit, number}.`,
  'not-a-whole-number': `${subject} es {value}; debe ser un número entero de al menos {least}.`,
  'number-too-large': `${subject} es {value}, un número demasiado grande.`,
  'wrong-type':
    '{name, select, date {{value} no es una fecha; una fecha se escribe como 2030-01-31} placed {Hay más reinas que casillas} distinct {El valor de «distinct» es {value}; debe ser true o false} seed {La semilla es {value}; debe ser un número entero} other {El valor de «{name}» no puede ser {value}}}.',
  'not-a-pair': 'No se pudo leer una casilla: cada una necesita fila y columna, como en 0,3.',
  'not-a-coordinate':
    'No se pudo leer una casilla: {value} no es el número de una fila ni de una columna.',
  'workers-out-of-range':
    'El número de hilos es {value}; debe ser un número entero de 1 a {limit}.',

  'too-many-free-rows': `Hay {value, number} filas sin reina fija; debe haber como máximo {limit, number} ${purpose}${method}.`,
  'too-open':
    'Este tablero de {n, number} × {n, number} deja demasiadas posibilidades para contarlas. Fija más reinas o bloquea más casillas.',
  'gave-up':
    'La búsqueda se rindió, así que aún puede haber solución. Una búsqueda exhaustiva es posible si hay como máximo {limit, number} filas sin reina fija.',
  'strategy-finds-one': `Este método solo halla una solución, así que no sirve ${purpose}.`,
  'trace-no-search': 'Este método no busca, así que no tiene pasos que seguir.',
  'trace-too-long':
    'La búsqueda continúa, pero solo se pueden mostrar sus primeros {limit, number} pasos.',
  'puzzle-grade': 'No existe el nivel {value}. Elige un reto fácil, medio o difícil.',
  'estimate-free-rows':
    'Hay {value, number} filas sin reina; para una estimación debe haber como máximo {limit, number}.',
  'estimate-none-found': 'Ninguna muestra halló una solución, así que puede haber pocas o ninguna.',
  'estimate-uneven':
    'El tablero tiene soluciones, pero las hallaron muy pocas muestras para una estimación fiable.',

  'format-one-queen-a-row':
    'Este formato no admite dos reinas en una fila. Elige cuadrícula, FEN, pares o JSON.',
  'format-no-blocks': 'Este formato no admite casillas bloqueadas. Elige cuadrícula, FEN o JSON.',
  'output-too-large': 'El texto sería demasiado largo: el límite es de {limit, number} bytes.',
  'unreadable-file': 'No se pudo leer el archivo. Puede que se haya movido o modificado.',
  internal: 'Algo falló en el resolutor ({reason}).',

  'ambiguous-base':
    'Línea {line}: no aparece ni 0 ni {size}, así que el tablero podría contar desde 0 o desde 1.',
  'ambiguous-pairs':
    'Línea {line}: las filas de dos números podrían ser pares (fila, columna), listas de columnas o una matriz de 0 y 1.',
  'ambiguous-number':
    'Línea {line}: {value} podría ser un tablero con una cifra por fila, o un recuento de soluciones.',
  'ambiguous-headings':
    'Línea {line}: estos números podrían ser los encabezados de una tabla, o parte de un tablero.',
  'ambiguous-numbered':
    'Línea {line}: el primer valor podría ser el número de un tablero de {smaller}, o parte de un tablero de {size}.',
  'ambiguous-matrix':
    'Línea {line}: estas filas podrían ser {rows} listas de columnas, o las filas de matrices de 0 y 1.',
  'ambiguous-queen': 'Línea {line}: la reina de esta cuadrícula podría ser «{first}» o «{second}».',
  'other-format': 'Línea {line}: este tablero no está en el formato elegido.',
  'check-count-without-size':
    'La línea {line} da el recuento {count}, pero no el tamaño del tablero.',
  'check-count-unknown':
    'Nadie conoce el recuento para n={value}, así que no se puede comprobar. Se conocen hasta n={limit}.',

  'checkpoint-board-too-large':
    'El tablero tiene {value, number} casillas fijas y bloqueadas, demasiadas para guardar su recuento.',
  'checkpoint-empty': 'El archivo está vacío.',
  'not-a-checkpoint': 'No es un recuento guardado, que empieza por «{heading}».',
  'checkpoint-too-long': 'Es demasiado largo para ser un recuento guardado.',
  'checkpoint-cut': 'Está cortado: le falta la última línea.',
  'checkpoint-runs-on': 'Tiene {value, number} líneas, y un recuento guardado tiene {lines}.',
  'checkpoint-damaged': 'Se ha modificado o dañado desde que se guardó.',
  'checkpoint-invalid': 'Su «{name}» es {value}, un valor que este recuento no puede tener.',
  'checkpoint-unknown': 'Se guardó de una forma que esta página no conoce, quizá más reciente.',
  'checkpoint-of-shard':
    'Es solo la parte {value} de un recuento, que debe terminarse y sumarse en la línea de comandos.',
  'checkpoint-other-size': 'El recuento guardado es de n={value}, no de n={n}.',
  'checkpoint-other-squares':
    'El recuento guardado es de un tablero con otras reinas fijas u otras casillas bloqueadas.',
  'checkpoint-of-distinct': 'El recuento guardado es de las soluciones distintas, no de todas.',
  'checkpoint-of-all': 'El recuento guardado es de todas las soluciones, no de las distintas.',
};
