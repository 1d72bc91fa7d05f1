import { inParentheses, type Template } from './template.ts';

export const pseudocode: Template = {
  commentMark: '#',
  square: inParentheses,
  text: `
N = <<n>>
put queens on <<given>> @given
block <<blocked>> @blocked

to place(<<outer>>):
  if <<outer>> = N: @solution
    print the board and return @solution
  if this <<outer>> has a given queen: @given
    place(<<outer>> + 1) and return @given
  for <<inner>> from 0 to N - 1:
    if (row, column) is blocked: skip it @blocked @reject
    if (row, column) is attacked: skip it @reject
    put a queen on (row, column) @place
    place(<<outer>> + 1)
    take that queen back @remove

place(0)
`,
};

export const pseudocodeInSpanish: Template = {
  ...pseudocode,
  text: `
N = <<n>>
pon reinas en <<given>> @given
bloquea <<blocked>> @blocked

para place(<<outer>>):
  si <<outer>> = N: @solution
    imprime el tablero y vuelve @solution
  si <<outer>> tiene una reina dada: @given
    place(<<outer>> + 1) y vuelve @given
  para <<inner>> de 0 a N - 1:
    si (row, column) está bloqueada: sáltala @blocked @reject
    si (row, column) está atacada: sáltala @reject
    pon una reina en (row, column) @place
    place(<<outer>> + 1)
    retira esa reina @remove

place(0)
`,
};
