export const zoomMessages = {
  en: {
    board:
      '{size, number} by {size, number} board. The arrow keys move, plus and minus zoom, and 0 shows it all.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    whole: 'Show the whole board',
    findRow: 'Go to the queen of a row',
    row: 'Row…',
    badRow: 'There is no row “{value}”. They run from {first, number} to {last, number}.',
    across: '{span, number} squares across',
    sampled: '{span, number} squares across · a sample of the queens',
    square:
      'Row {row}, column {column}{holds, select, queen {: queen} given {: pinned queen} blocked {: blocked} other {}}',
  },
  es: {
    board:
      'Tablero de {size, number} por {size, number}. Las flechas desplazan, más y menos cambian el zoom y 0 lo muestra entero.',
    zoomIn: 'Acercar',
    zoomOut: 'Alejar',
    whole: 'Ver el tablero entero',
    findRow: 'Ir a la reina de una fila',
    row: 'Fila…',
    badRow: 'No existe la fila «{value}». Van de {first, number} a {last, number}.',
    across: '{span, number} casillas de ancho',
    sampled: '{span, number} casillas de ancho · una muestra de las reinas',
    square:
      'Fila {row}, columna {column}{holds, select, queen {: reina} given {: reina fija} blocked {: bloqueada} other {}}',
  },
};
