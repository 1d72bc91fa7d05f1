export const pictureMessages = {
  en: {
    noCompletion: 'No solution fits these pinned queens and blocked squares.',
    reason: 'No solution: {why}.',
    bands:
      'Red lines need a queen each, and must share the yellow ones. A square is open if it is neither blocked nor attacked.',
    attack:
      'No solution: the queens at row {row, number}, column {column, number} and row {otherRow, number}, column {otherColumn, number} attack each other.',
  },
  es: {
    noCompletion: 'Ninguna solución encaja con estas reinas fijas y casillas bloqueadas.',
    reason: 'No hay solución: {why}.',
    bands:
      'Cada línea roja necesita una reina, y deben repartirse las amarillas. Una casilla está libre si no está bloqueada ni atacada.',
    attack:
      'No hay solución: las reinas de la fila {row, number}, columna {column, number} y de la fila {otherRow, number}, columna {otherColumn, number} se atacan.',
  },
};
