/** The checker’s verdicts and diagnoses. */
export const check = {
  'check-wrong-size': 'el tablero es de {size}×{size}; debe ser de {n}×{n}',
  'check-more-conflicts': 'en total se atacan {pairs} pares de reinas',
  'check-no-queens': 'el tablero no tiene reinas',
  'check-empty-row': 'la fila {row} está vacía',
  'check-more-empty-rows': 'en total hay {rows} filas vacías',
  'check-empty-lists': 'incorrecto: las {lists} listas están vacías',
  'check-one-invalid': 'incorrecto: el tablero no es una solución',
  'check-some-invalid': 'incorrecto: tableros no válidos, {invalid} de {boards}',
  'check-incomplete':
    'incorrecto: todos los tableros son válidos, pero no está cada solución una vez',
  'check-count-fails': 'incorrecto: un recuento no se cumple',
  'check-count-holds': 'correcto: el recuento se cumple',
  'check-counts-hold': 'correcto: los {counts} recuentos se cumplen',
  'check-complete': 'correcto: cada solución una vez, {boards} en total',
  'check-one-valid': 'correcto: el tablero es una solución',
  'check-all-valid': 'correcto: los {boards} tableros son soluciones',
  'check-too-many': 'n={n}: hay muchas más soluciones de las que caben en un texto',
  'check-missing': 'n={n}: soluciones que faltan, {missing} de {expected}',
  'check-duplicates':
    'n={n}: duplicados, {duplicates}; el primero es el tablero {number}, que repite el {earlier}',
  'check-ordered': 'n={n}: el orden es lexicográfico',
  'check-unordered':
    'n={n}: el orden no es lexicográfico desde el tablero {number}; eso no es un fallo',
  'check-count-without-size':
    'la línea {line} da el recuento {count} pero no el tamaño del tablero; escríbelo como «n=8: {count}», o indica la opción n',
  'check-count-unknown':
    'n es {value}; nadie conoce ese recuento, así que debe ser como máximo {limit}',
  'check-count-right': 'n={n}: {claimed} es correcto',
  'check-count-right-published': 'n={n}: {claimed} es correcto, según OEIS A000170',
  'check-count-wrong': 'n={n}: {claimed} es incorrecto; el recuento es {count}',
  'check-count-wrong-published':
    'n={n}: {claimed} es incorrecto; el recuento es {count}, según OEIS A000170',
  'check-either-base':
    'todos los tableros son iguales, y serían igual de incorrectos contando desde 1',
  'cause-distinct': 'solo están las soluciones distintas: faltan los tableros girados y reflejados',
  'cause-mirror-half':
    'solo está una de las dos mitades simétricas: la primera reina se queda a un lado y nunca se añaden los reflejos',
  'cause-no-diagonals': 'nunca se comprueban las diagonales',
  'cause-no-columns': 'nunca se comprueban las columnas',
  'cause-only-neighbours':
    'cada reina se compara solo con la de la fila anterior, no con todas las anteriores',
  'cause-by-reference':
    'las soluciones se guardan por referencia, así que todas son la misma lista, que la búsqueda sigue cambiando; guarda una copia',
  'cause-no-rising': 'una diagonal nunca se comprueba: la ascendente, donde fila+columna es igual',
  'cause-no-falling':
    'una diagonal nunca se comprueba: la descendente, donde fila-columna es igual',
  'cause-middle':
    'se duplica una mitad simétrica, pero la columna central de la primera fila se omite o se cuenta dos veces',
  'cause-twice': 'cada solución se cuenta dos veces',
  'cause-off-by-one':
    'ese es el recuento de un tablero una casilla mayor o menor: un límite se desvía en uno',
  'cause-overflow': 'el contador se desborda: necesita 64 bits',
  'cause-nodes':
    'ese es el número de nodos de la búsqueda: el contador sube en cada llamada o colocación, no solo con el tablero lleno',
  'cause-tries': 'ese es el número de casillas que prueba la vuelta atrás, no el de soluciones',
  'cause-nodes-to-first': 'ese es el número de nodos de la búsqueda hasta la primera solución',
  'cause-one-diagonal': 'una de las dos diagonales nunca se comprueba',
  'cause-no-checks':
    'ese es el número de todos los tableros con una reina por fila: no se comprueba nada',
  'cause-swapped':
    'filas y columnas están intercambiadas: los tableros quedan en orden si cada lista se lee como la fila de cada columna',
  'cause-stops-early':
    'la lista es correcta hasta donde llega: la búsqueda termina tras una solución en vez de seguir, o la salida se cortó',
};
