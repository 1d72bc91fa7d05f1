export const boardMessages = {
  en: {
    board:
      '{size, number} by {size, number} board with {queens, plural, =0 {no queens} one {# queen} other {# queens}}',
    boardWithSquares:
      '{size, number} by {size, number} board with {queens, plural, one {# queen} other {# queens}}: {squares}',
    square: 'row {row}, column {column}',
  },
  es: {
    board:
      'Tablero de {size, number} por {size, number} {queens, plural, =0 {sin reinas} one {con # reina} other {con # reinas}}',
    boardWithSquares:
      'Tablero de {size, number} por {size, number} con {queens, plural, one {# reina} other {# reinas}}: {squares}',
    square: 'fila {row}, columna {column}',
  },
};
