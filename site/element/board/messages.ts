export const boardMessages = {
  en: {
    board:
      '{size, number} by {size, number} board with {queens, plural, =0 {no queens} one {# queen} other {# queens}}',
    boardWithSquares:
      '{size, number} by {size, number} board with {queens, plural, one {# queen} other {# queens}}: {squares}',
    square: 'row {row, number}, column {column, number}',
  },
};
