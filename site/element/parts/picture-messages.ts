export const pictureMessages = {
  en: {
    noCompletion: 'No solution fits these pinned queens and blocked squares.',
    reason: 'No solution: {why}.',
    bands:
      'Red lines need a queen each, and must share the yellow ones. A square is open if it is neither blocked nor attacked.',
    attack:
      'No solution: the queens at row {row}, column {column} and row {otherRow}, column {otherColumn} attack each other.',
    attackInChess: 'No solution: the queens on {one} and {other} attack each other.',
  },
  es: {
    noCompletion: 'Ninguna solución encaja con estas reinas fijas y casillas bloqueadas.',
    reason: 'No hay solución: {why}.',
    bands:
      'Cada línea roja necesita una reina, y deben repartirse las amarillas. Una casilla está libre si no está bloqueada ni atacada.',
    attack:
      'No hay solución: las reinas de la fila {row}, columna {column} y de la fila {otherRow}, columna {otherColumn} se atacan.',
    attackInChess: 'No hay solución: las reinas de {one} y {other} se atacan.',
  },
};
