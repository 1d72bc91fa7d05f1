/** Figures: the titles of steps, text alternatives, and what an author can get wrong. */
export const figureMessages = {
  'figure-step-start': '{step}. Inicio',
  'figure-step-place': '{step}. Poner',
  'figure-step-reject': '{step}. Rechazar',
  'figure-step-remove': '{step}. Retirar',
  'figure-step-dead-end': '{step}. Sin salida',
  'figure-step-solution': '{step}. Solución',
  'figure-step-discard': '{step}. Desechar',
  'figure-step-eliminate': '{step}. Descartar',
  'figure-step-weigh': '{step}. Sopesar',
  'figure-step-move': '{step}. Mover',

  'figure-alt-chessboard': 'Tablero de {n} por {n}.',
  'figure-alt-board':
    'Tablero de {n} por {n}, con las casillas como (fila, columna) desde {base} arriba a la izquierda.',
  'figure-alt-queens': 'Reinas: {list}.',
  'figure-alt-no-queens': 'Sin reinas.',
  'figure-alt-at': 'El paso ocurre en {list}.',
  'figure-alt-blocked': 'Bloqueadas: {list}.',
  'figure-alt-conflicts': 'Ataques: {list}.',
  'figure-alt-starved': 'Ninguna reina puede ir en {list}.',
  'figure-alt-free': 'Las casillas atacadas están sombreadas; quedan {list}.',
  'figure-alt-none-free': 'Las casillas atacadas están sombreadas; no queda ninguna otra.',
  'figure-alt-highlight': 'Resaltadas: {list}.',
  'figure-alt-arrows': 'Flechas: {list}.',
  'figure-alt-labels': 'Etiquetas: {list}.',

  'figure-format': 'el formato es «{value}»; para una figura debe ser uno de {choices}',
  'figure-tikz':
    'la figura tiene {value} líneas y curvas, y en TikZ caben {limit}; dibuja menos o usa SVG',
  'figure-miswritten': '{name} tiene «{value}»; debe escribirse como «{example}»',
  'figure-number': '{name} es «{value}»; debe ser un número entero de al menos {least}',
  'figure-choice': '{name} tiene «{value}»; debe ser uno de {choices}',
  'figure-size': 'n es {value}; en una figura debe ser como máximo {limit}',
  'figure-off-the-board':
    '{name} tiene {value}, que está fuera del tablero; las filas y las columnas se cuentan de 0 a {limit}',
  'figure-off-the-chessboard':
    '{value} está fuera del tablero, cuyas casillas van de a1 a {corner}',
  'figure-arrows': 'hay {value} flechas; una figura admite como máximo {limit}',
  'figure-arrow-length': 'una flecha empieza y acaba en {value}; debe unir dos casillas',
  'figure-label-twice': 'labels tiene {value} dos veces; una casilla admite una sola etiqueta',
  'figure-not-text':
    '{name} tiene un carácter de control o bytes que no son UTF-8; debe ser texto sin formato',
  'figure-text-length':
    '{name} tiene «{value}», que es demasiado largo; debe tener como máximo {limit} caracteres',
  'figure-steps': 'steps va de {from} a {to}; debe ir en aumento, entre 0 y {limit}',
  'figure-needs-filmstrip': '{name} es para una secuencia de pasos; añade strategy o steps',
  'figure-attacking-queens':
    'las reinas de {one} y {other} se atacan, así que la búsqueda de una secuencia no puede partir de ellas',
  'figure-needless-seed': 'seed es para propagate y min-conflicts; {value} no elige nada al azar',
  'figure-long-search': 'la búsqueda tarda más de {limit} pasos; da a steps un final anterior',
  'figure-frames':
    'la secuencia supera los {limit} tableros en el paso {step}; elige menos con steps u only',
  'figure-past-the-end': 'steps empieza en {value}, pero la búsqueda acaba en el paso {step}',
  'figure-no-frames':
    'ninguno de estos pasos es de un tipo que nombre only; no hay nada que dibujar',
};
