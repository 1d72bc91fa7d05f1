export const stepMessages = {
  en: {
    place:
      '{reason, select, chosen {A guess: a queen goes on row {row}, column {column}.} forced {{line, select, row {Row {row} has one candidate left, so column {column} is forced.} other {Column {column} has one candidate left, so row {row} is forced.}}} sums {The diagonals’ sums force a queen on row {row}, column {column}.} other {A queen goes on row {row}, column {column}.}}',
    reject:
      'Row {row}, column {column} is {reason, select, blocked {blocked} other {attacked by the queen in row {attacker}, along {line, select, column {her column} row {her row} other {a diagonal}}}}.',
    remove:
      '{reason, select, nosafesquare {A dead end} solved {There may be more solutions} other {Everything has been tried from here}}, so the queen in row {row} is taken back.',
    solution: 'A solution: {board}.',
    discard:
      'This whole board fails: {reason, select, blocked {the queen in row {row} is on a blocked square} other {the queens in rows {attacker} and {row} attack each other}}.',
    eliminate:
      '{reason, select, sums {The diagonals’ sums rule out {closed, plural, one {# candidate} other {# candidates}}.} other {Row {row}, column {column} led nowhere, and is ruled out.}}',
    deadEnd:
      'A dead end: {line, select, row {row {row} has no candidate left} column {column {column} has no candidate left} other {the diagonals’ sums cannot come out right}}.',
    weigh:
      '{conflicts, plural, one {# conflict} other {# conflicts}}. Each number is how many there would be if the queen in row {row} moved there.',
    move: 'She moves to column {column}, trading with the queen in row {partner}: {conflicts, plural, =0 {no conflicts} one {# conflict} other {# conflicts}} left.',
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    forward: 'Step forward',
  },
  es: {
    place:
      '{reason, select, chosen {Una apuesta: va una reina a la fila {row}, columna {column}.} forced {{line, select, row {A la fila {row} le queda una candidata: la columna {column} es obligada.} other {A la columna {column} le queda una candidata: la fila {row} es obligada.}}} sums {Las sumas de las diagonales obligan a ocupar la fila {row}, columna {column}.} other {Va una reina a la fila {row}, columna {column}.}}',
    reject:
      'La casilla de la fila {row}, columna {column} está {reason, select, blocked {bloqueada} other {atacada por la reina de la fila {attacker}, por {line, select, column {su columna} row {su fila} other {una diagonal}}}}.',
    remove:
      '{reason, select, nosafesquare {No hay salida} solved {Puede haber más soluciones} other {Desde aquí ya se probó todo}}, así que se retira la reina de la fila {row}.',
    solution: 'Una solución: {board}.',
    discard:
      'Este tablero no sirve: {reason, select, blocked {la reina de la fila {row} está en una casilla bloqueada} other {las reinas de las filas {attacker} y {row} se atacan}}.',
    eliminate:
      '{reason, select, sums {Las sumas de las diagonales descartan {closed, plural, one {# candidata} other {# candidatas}}.} other {La fila {row}, columna {column} no llevaba a nada y queda descartada.}}',
    deadEnd:
      'No hay salida: {line, select, row {a la fila {row} no le quedan candidatas} column {a la columna {column} no le quedan candidatas} other {las sumas de las diagonales no pueden cuadrar}}.',
    weigh:
      '{conflicts, plural, one {# conflicto} other {# conflictos}}. Cada número dice cuántos habría si la reina de la fila {row} fuera allí.',
    move: 'Pasa a la columna {column}, que intercambia con la reina de la fila {partner}: {conflicts, plural, =0 {no quedan conflictos} one {queda # conflicto} other {quedan # conflictos}}.',
    play: 'Reproducir',
    pause: 'Pausa',
    back: 'Paso anterior',
    forward: 'Paso siguiente',
  },
};

export type StepMessage = keyof typeof stepMessages.en;
