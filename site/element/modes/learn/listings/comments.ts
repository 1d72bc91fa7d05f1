// Plain ASCII, which every compiler reads whatever its default encoding.
export const comments = {
  en: {
    baseNote: 'This program counts from 0: its row 0 is row 1 on the board.',
    chessNote: 'Row <<first>>, column <<first>> is a<<n>> on the board.',
    queensNote: 'the column of the queen in each row',
    risingNote: '/ diagonals, by row + column',
    fallingNote: '\\ diagonals, by row - column',
    fullNote: 'every queen is placed',
    attackedNote: 'attacked',
    backNote: 'backtrack',
  },
  es: {
    baseNote: 'Este programa cuenta desde 0: su fila 0 es la fila 1 del tablero.',
    chessNote: 'La fila <<first>>, columna <<first>> es a<<n>> en el tablero.',
    queensNote: 'la columna de la reina de cada fila',
    risingNote: 'diagonales /, por row + column',
    fallingNote: 'diagonales \\, por row - column',
    fullNote: 'no falta ninguna reina',
    attackedNote: 'atacada',
    backNote: 'retrocede',
  },
};
