/** The checker’s verdicts and diagnoses. */
export const check = {
  'check-wrong-size': 'el tablero es de {size}×{size}; debe ser de {n}×{n}',
  'check-more-conflicts': 'en total se atacan {pairs} pares de reinas',
  'check-no-queens': 'el tablero no tiene reinas',
  'check-empty-row': 'la fila {row} está vacía',
  'check-more-empty-rows': 'en total hay {rows} filas vacías',
  'check-empty-lists':
    'incorrecto: {lists, select, 2 {ambas} other {las {lists}}} listas están vacías',
  'check-one-invalid': 'incorrecto: el tablero no es una solución',
  'check-some-invalid':
    'incorrecto: {invalid} de los {boards} tableros {invalid, select, 1 {no es una solución} other {no son soluciones}}',
  'check-incomplete':
    'incorrecto: todos los tableros son válidos, pero no está cada solución una vez',
  'check-count-fails': 'incorrecto: un recuento no se cumple',
  'check-count-holds': 'correcto: el recuento se cumple',
  'check-counts-hold':
    'correcto: {counts, select, 2 {ambos} other {los {counts}}} recuentos se cumplen',
  'check-complete': 'correcto: cada solución una vez, {boards} en total',
  'check-one-valid': 'correcto: el tablero es una solución',
  'check-all-valid':
    'correcto: {boards, select, 2 {ambos} other {los {boards}}} tableros son soluciones{exist, select, 0 {} unknown {, pero puede haber otras} other {, pero son solo {different} de las {exist} que existen}}{repeats, select, 0 {} 1 {; 1 está repetido} other {; {repeats} están repetidos}}',
  'check-log-valid':
    'correcto: la búsqueda termina en una solución; sus pasos anteriores no se comprobaron',
  'check-log-invalid': 'incorrecto: la búsqueda termina en un tablero que no es una solución',
  'check-other-size': 'incorrecto: el texto no tiene ningún tablero ni recuento para n={n}',
  'check-no-boards': 'solo se comprobó el recuento, pues el texto no incluye tableros',
  'check-cut':
    'línea {line}: los puntos sustituyen a tableros omitidos, así que no se puede saber si se encontraron todas las soluciones',
  'check-steps': 'tableros omitidos por ser pasos de una búsqueda: {steps}',
  'check-expected': 'se omitieron los tableros esperados, desde la línea {line}',
  'check-only-expected':
    'línea {line}: los únicos tableros son los esperados; para comprobarlos, quita ese encabezado',
  'check-problem':
    'línea {line}: este tablero tiene casillas bloqueadas y ninguna reina, así que es un problema por resolver, no una respuesta',
  'check-odd-size':
    'línea {line}: este tablero es de {size}×{size}, y casi todos los demás de {n}×{n}; si es a propósito, escribe «n={size}» encima de él y «n={n}» encima de ellos',
  'check-size-stated': 'la línea {line} dice que n={n}',
  'check-past-the-edge': 'la reina de {square} está más allá del borde del tablero',
  'check-row-short': 'al tablero le falta una fila: tiene {rows} y debe tener {n}',
  'check-ordered-by-columns':
    'n={n}: los tableros van en el orden de una búsqueda que rellena columna a columna; eso no es un fallo',
  'check-count-doubtful':
    'la línea {line} podría afirmar que hay {claimed} soluciones, cuando n={n} tiene {count}; escribe «n={n}: {claimed}» si es un recuento, o «n={claimed}» si es el tamaño, y si no, quítalo',
  'check-count-maybe-distinct':
    'la línea {line} da {claimed}, cuando n={n} tiene {count} soluciones, o {claimed} salvo simetrías; escribe «n={n}: {claimed} únicas» si es eso lo que cuenta, y si no, quítalo',
  'check-distinct-right': 'n={n}: el recuento de soluciones distintas, {claimed}, es correcto',
  'check-distinct-right-published':
    'n={n}: el recuento de soluciones distintas, {claimed}, es correcto, según OEIS A002562',
  'check-distinct-wrong': 'n={n}: {claimed} es incorrecto; las soluciones distintas son {count}',
  'check-distinct-wrong-published':
    'n={n}: {claimed} es incorrecto; las soluciones distintas son {count}, según OEIS A002562',
  'check-too-many': 'n={n}: hay muchas más soluciones de las que caben en un texto',
  'check-missing':
    'n={n}: {expected, select, 1 {falta la única solución} other {{missing, select, 1 {falta} other {faltan}} {missing} de las {expected} soluciones}}',
  'check-duplicates':
    'n={n}: el tablero {number} repite el {earlier}{duplicates, select, 1 {} other {; en total hay {duplicates} repetidos}}',
  'check-ordered': 'n={n}: el orden es lexicográfico',
  'check-unordered':
    'n={n}: el orden no es lexicográfico desde el tablero {number}; eso no es un fallo',
  'check-count-right': 'n={n}: {claimed} es correcto',
  'check-count-right-published': 'n={n}: {claimed} es correcto, según OEIS A000170',
  'check-count-wrong': 'n={n}: {claimed} es incorrecto; el recuento es {count}',
  'check-count-wrong-published':
    'n={n}: {claimed} es incorrecto; el recuento es {count}, según OEIS A000170',
  'check-either-base':
    'ninguna lista muestra su base; aquí cuentan desde 0, y serían igual de incorrectas desde 1',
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
  'cause-distinct-times-eight':
    'ese es el número de soluciones distintas por 8, pero un tablero simétrico tiene menos de 8 imágenes',
  'cause-transposed-half':
    'la otra mitad se obtiene trasponiendo cada tablero en vez de reflejarlo: así unas soluciones se repiten y otras faltan',
  'cause-stops-early':
    'la lista es correcta hasta donde llega: la búsqueda termina tras una solución en vez de seguir, o la salida se cortó',
};
