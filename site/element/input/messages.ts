export const inputMessages = {
  en: {
    cell: 'Row {row}, column {column}: {contents}',
    empty: 'empty',
    queen: 'queen',
    given: 'pinned queen',
    blocked: 'blocked',
  },
  es: {
    cell: 'Fila {row}, columna {column}: {contents}',
    empty: 'vacía',
    queen: 'reina',
    given: 'reina fija',
    blocked: 'bloqueada',
  },
};
