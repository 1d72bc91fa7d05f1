import { inParentheses, type Template } from './template.ts';

export const pseudocode: Template = {
  commentMark: '#',
  square: inParentheses,
  anyBase: true,
  text: `
N = <<n>>
put queens on <<given>> @given
block <<blocked>> @blocked

to place(<<outer>>):
  if <<outer>> <<isPast>> N: @solution
    print the board and return @solution
  if this <<outer>> has a given queen: @given
    place(<<outer>> + 1) and return @given
  for <<inner>> from <<first>> to <<last>>:
    if (row, column) is blocked: skip it @blocked @reject
    if (row, column) is attacked: skip it @reject
    put a queen on (row, column) @place
    place(<<outer>> + 1)
    take that queen back @remove

place(<<first>>)
`,
};

export const pseudocodeInSpanish: Template = {
  ...pseudocode,
  text: `
N = <<n>>
pon reinas en <<given>> @given
bloquea <<blocked>> @blocked

para place(<<outer>>):
  si <<outer>> <<isPast>> N: @solution
    imprime el tablero y vuelve @solution
  si <<outer>> tiene una reina dada: @given
    place(<<outer>> + 1) y vuelve @given
  para <<inner>> de <<first>> a <<last>>:
    si (row, column) está bloqueada: sáltala @blocked @reject
    si (row, column) está atacada: sáltala @reject
    pon una reina en (row, column) @place
    place(<<outer>> + 1)
    retira esa reina @remove

place(<<first>>)
`,
};
