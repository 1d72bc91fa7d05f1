export const pictureMessages = {
  en: {
    noCompletion: 'No solution fits these pinned queens and blocked squares.',
    reason: 'No solution: {why}.',
    attack:
      'No solution: the queens at row {row, number}, column {column, number} and row {otherRow, number}, column {otherColumn, number} attack each other.',
  },
  es: {
    noCompletion: 'Ninguna solución encaja con estas reinas fijas y casillas bloqueadas.',
    reason: 'No hay solución: {why}.',
    attack:
      'No hay solución: las reinas de la fila {row, number}, columna {column, number} y de la fila {otherRow, number}, columna {otherColumn, number} se atacan.',
  },
};
