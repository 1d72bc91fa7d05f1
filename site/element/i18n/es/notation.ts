/** What reading and writing boards has to say. */
export const notation = {
  'list-value':
    'línea {line}, columna {column}: {value} está fuera de un tablero de {size}; los valores deben ir de 0 a {last}, o de 1 a {size}',
  'mixed-bases':
    'línea {line}, columna {column}: {value} está fuera de un tablero de {size}, pues la línea {other} cuenta desde {base}; todas las listas deben contar desde el mismo número',
  'list-value-for-base':
    'línea {line}, columna {column}: {value} está fuera de un tablero de {size}; contando desde {base}, los valores deben ir de {base} a {last}, o ser -1 para una fila vacía',
  'ambiguous-squares':
    'la línea {line} podría dar n={size} y un número de casillas, pero nada dice si son reinas o están bloqueadas; escribe «n={size}, reinas:» o «n={size}, bloqueadas:» en su lugar',
  'not-queens':
    'línea {line}: estos números se llaman «{name}», así que no se leen como reinas; llámalos «reinas» o «bloqueadas» si lo son, y si no, quítalos',
  'line-unread':
    'línea {line}: «{value}» parece contener datos, pero no se pudo leer; corrige la línea o quítala',
  'title-without-board': 'línea {line}: no se pudo leer ningún tablero tras «{value}»',
  'output-cut':
    'línea {line}: lo que imprimió la salida la recortó, así que falta una parte; imprime cada tablero entero, en su propia línea',
  'source-code':
    'línea {line}: esto es el código fuente de un programa, no su salida; ejecuta el programa y da lo que imprime',
  'program-failed':
    'línea {line}: el programa falló con «{value}»; esto es su mensaje de error, no una respuesta',
  'sat-problem':
    'línea {line}: esto es un problema para un resolutor SAT, no su respuesta; ejecuta el resolutor y da lo que imprime',
  'sat-variables':
    'línea {line}: este modelo SAT de {count} variables no es un tablero; debe haber n × n, en orden, con fila × n + columna + 1 para cada casilla',
  'too-many-totals': 'línea {line}: hay demasiados totales; debe haber como máximo {limit}',
  'headings-broken':
    'línea {line}: el encabezado «{value}» está repetido o fuera de secuencia; los encabezados de un tablero deben contar desde 0, 1 o a, sin saltarse ninguno',
  'headings-twice':
    'línea {line}: el tablero podría estar bajo los encabezados como «{first}» o bajo los que son como «{second}»; deja solo las columnas de una serie',
  'table-width':
    'línea {line}: la fila tiene {length} celdas; debe tener {width}, como los encabezados de la línea {other}',
  'bracket-open':
    'línea {line}, columna {column}: «{bracket}» nunca se cierra; puede que el texto esté cortado',
  'no-board-in-reach': 'línea {line}: no ha habido ningún tablero en {limit} líneas',
  'list-not-number':
    'línea {line}, columna {column}: la lista contiene «{value}»; todos los valores deben ser números enteros',
  'list-gap':
    'línea {line}, columna {column}: falta un valor; una fila vacía debe escribirse como -1',
  'object-mixed':
    'línea {line}, columna {column}: el objeto tiene un tablero y también casillas; tanto queens como blocked deben ser pares [fila, columna]',
  'square-off-board':
    'línea {line}, columna {column}: la casilla ({first}, {second}) está fuera de un tablero de {size}',
  'unknown-base': 'la base es {value}; debe ser 0 o 1',
  'unknown-order': 'el orden es «{value}»; debe ser rows o columns',
  'unknown-queen': 'la reina es «{value}»; debe ser lo que contiene una celda, como Q',
  'unknown-format': 'el formato es «{value}»; debe ser uno de {names}',
  'unknown-cell':
    'línea {line}, columna {column}: la fila contiene «{value}»; una celda debe ser una reina, como Q, una casilla vacía, como ., o * si está bloqueada',
  'format-not-readable': 'el formato {format} solo se escribe; para leer debe ser uno de {names}',
  'text-too-long': 'el texto es demasiado largo; debe ocupar como máximo {limit} MiB',
  'line-too-long':
    'línea {line}, columna {column}: la línea o la lista es demasiado larga; debe ocupar como máximo {limit} MiB',
  'brackets-too-deep':
    'línea {line}, columna {column}: hay demasiados paréntesis abiertos; debe haber como máximo {limit}',
  'not-text':
    'línea {line}, columna {column}: esto no es texto; guarda los tableros como texto sin formato o CSV',
  'no-board': 'no se encontró ningún tablero; uno tiene este aspecto: 1, 3, 0, 2',
  'board-too-large':
    'línea {line}, columna {column}: el tablero es demasiado grande; n debe ser como máximo {limit}',
  'fen-piece':
    'línea {line}, columna {column}: el FEN tiene la pieza «{value}»; solo debe tener reinas',
  'fen-rank':
    'línea {line}, columna {column}: la fila {rank} del FEN tiene {length} casillas; con {size} filas debe tener {size}',
  'grid-ragged':
    'línea {line}, columna {column}: la fila tiene longitud {length}; debe tener longitud {width}, como las demás de su cuadrícula',
  'grid-not-square':
    'línea {line}, columna {column}: la cuadrícula tiene {width} de ancho y {height} de alto; debe ser cuadrada',
  'read-size': 'la línea {line} se omitió por ser el tamaño',
  'read-two-bases': 'las filas cuentan desde {rows} y las columnas desde {columns}',
  'read-size-from-squares': 'n={size} se dedujo de la casilla más lejana',
  'read-square-twice': 'el tablero de la línea {line} nombra una casilla más de una vez',
  'read-index': 'la primera columna se omitió por ser números de fila',
  'read-row-order': 'las filas de la cuadrícula se ordenaron según sus números',
  'read-headings': 'las columnas se eligieron y ordenaron según los encabezados de la línea {line}',
  'read-numbered-headings': 'la línea {line} se omitió por ser los encabezados',
  'read-blocked': '{symbol} es una casilla bloqueada',
  'read-blocked-squares': 'las casillas llamadas «{name}» están bloqueadas',
  'read-cut': 'la línea {line} dice que se omitió parte de la salida',
  'read-shown-again': 'la línea {line} muestra otra vez el tablero anterior',
  'read-one-model': '1 tablero, una variable de un resolutor por casilla',
  'read-many-model': '{count} tableros, una variable de un resolutor por casilla',
  'read-total': 'la línea {line} se leyó como un número de soluciones',
  'read-sizes': 'tamaños de {smallest} a {largest}',
  'read-empty-list': '1 lista vacía',
  'read-empty-lists': '{count} listas vacías',
  'read-text-line': 'la línea {line} se omitió por ser texto',
  'read-text-lines': '{count} líneas se omitieron por ser texto; la primera es la {line}',
  'read-one-list': '1 tablero, una lista que cuenta desde {base}',
  'read-many-list': '{count} tableros, listas que cuentan desde {base}',
  'read-one-list-by-column': '1 tablero, una lista de la fila de cada columna, desde {base}',
  'read-many-list-by-column': '{count} tableros, listas de la fila de cada columna, desde {base}',
  'read-one-pairs': '1 tablero, pares (fila, columna) desde {base}',
  'read-many-pairs': '{count} tableros, pares (fila, columna) desde {base}',
  'read-one-pairs-by-column': '1 tablero, pares (columna, fila) desde {base}',
  'read-many-pairs-by-column': '{count} tableros, pares (columna, fila) desde {base}',
  'read-one-grid': '1 tablero, una cuadrícula sin reinas',
  'read-many-grid': '{count} tableros, cuadrículas sin reinas',
  'read-one-grid-with-queen': '1 tablero, una cuadrícula con {queen} como reina',
  'read-many-grid-with-queen': '{count} tableros, cuadrículas con {queen} como reina',
  'read-one-fen': '1 tablero, FEN con la fila superior primero',
  'read-many-fen': '{count} tableros, FEN con la fila superior primero',
  'read-one-algebraic': '1 tablero, notación algebraica con la fila 1 abajo',
  'read-many-algebraic': '{count} tableros, notación algebraica con la fila 1 abajo',
};
