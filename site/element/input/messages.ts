export const inputMessages = {
  en: {
    cell: 'Row {row, number}, column {column, number}: {contents}',
    empty: 'empty',
    queen: 'queen',
    given: 'pinned queen',
    blocked: 'blocked',
  },
  es: {
    cell: 'Fila {row, number}, columna {column, number}: {contents}',
    empty: 'vacía',
    queen: 'reina',
    given: 'reina fija',
    blocked: 'bloqueada',
  },
};
