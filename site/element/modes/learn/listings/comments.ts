// Plain ASCII, which every compiler reads whatever its default encoding.
export const comments = {
  en: {
    queensNote: 'the column of the queen in each row',
    risingNote: '/ diagonals, by row + column',
    fallingNote: '\\ diagonals, by row - column',
    fullNote: 'every queen is placed',
    attackedNote: 'attacked',
    backNote: 'backtrack',
  },
  es: {
    queensNote: 'la columna de la reina de cada fila',
    risingNote: 'diagonales /, por row + column',
    fallingNote: 'diagonales \\, por row - column',
    fullNote: 'no falta ninguna reina',
    attackedNote: 'atacada',
    backNote: 'retrocede',
  },
};
