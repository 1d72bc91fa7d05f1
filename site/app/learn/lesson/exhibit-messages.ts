const en = {
  number: '{value, number}',
  square: '{coordinates, select, a1 {{column}{row}} other {Row {row}, column {column}}}',
  squareInText: '{coordinates, select, a1 {{column}{row}} other {row {row}, column {column}}}',
  row: 'Row {row}',
  attacked: 'attacked',
  yes: 'Yes',
  no: 'No',
  clear: 'Clear',
  moveQueen: 'Board. Choose a square to move the queen there.',
  placeQueens: 'Board. Choose a square to put down a queen or take her back.',
  slideQueens: 'Board. Choose a square to move its row’s queen there.',

  attackCaption: 'From here she attacks {squares, number} squares.',
  attackPrompt: 'From where does she attack the most squares?',
  corner: 'A corner',
  edge: 'The middle of a side',
  centre: 'The centre',
  attackRight:
    'There she attacks {squares, number}. Her row and column never change in length, but her diagonals are longest in the centre.',
  attackWrong:
    'There she attacks {squares, number}, and she can do better. Move her about, and watch her diagonals.',

  trySafe:
    '{queens, plural, =0 {Choose a square to put down a queen.} other {# of {n} queens, and no attacks.}}',
  tryAttacks:
    '{attacks, plural, one {# red line shows} other {# red lines show}} an attack. Choose a queen to take her back.',
  trySolved: 'Solved! All {n} queens are safe.',
  tryPrompt: 'You start with a queen in a corner. Can the board still be finished?',
  tryRight:
    'The corner looks harmless, yet every way on from it runs out of safe squares. Early choices can fail late.',
  tryWrong: 'Put one there and try. Is there room for all of the other three?',

  rowsCaption:
    'This board is {board}. {attacks, plural, =0 {No queen is attacked: a solution!} other {Some queens attack each other.}}',
  rowsPrompt: 'How many 4 × 4 boards have exactly one queen in each row?',
  rowsRight:
    '4 × 4 × 4 × 4 = {boards, number}. Checking every one is called brute force. We can do far better.',
  rowsWrong:
    'The top row has four choices. For each of them the next row has four, and so on down the board.',

  questionAhead: 'Play on. The search halts at the next question.',
  noMoreQuestions: 'That was the last question on this board.',
  walkPrompt: 'Which column does the search take in row {row}?',
  playToSee: 'Press Play to see it.',
  goBack: 'None: it goes back',
  walkFirstSafe: 'That is the first safe square from the left.',
  walkLaterSafe: 'That square is safe, but the search takes the first safe one from the left.',
  walkStuck: 'All of row {row} is attacked, so the queen in row {above} must move on.',
  walkNotStuck: 'The search goes back only when it must, and row {row} still has a safe square.',

  sum: 'row + column',
  difference: 'row − column',
  sumCaption:
    '{coordinates, select, a1 {Column {letter} counts as {column}. } other {}}Her sum is {row} + {column} = {sum}, like that of every square on her {line, select, rising {rising} other {falling}} diagonal.',
  differenceCaption:
    '{coordinates, select, a1 {Column {letter} counts as {column}. } other {}}Her difference is {row} − {column} = {difference, number}, like that of every square on her {line, select, rising {rising} other {falling}} diagonal.',
  diagonalsPrompt:
    'The queen is on {coordinates, select, a1 {{column}{row}} other {row {row}, column {column}}}. Use the numbers: which square does she attack?',
  diagonalsFeedback:
    'Its sum is {sum} and hers is {herSum}. Its difference is {difference, number} and hers is {herDifference, number}. {line, select, none {Neither matches.} other {One match is enough.}}',

  stack: 'The stack',
  frame: 'solve(row {row})\ncolumn {column}',
  lastFrame: 'solve(…)\nno rows left',
  code: `solve(row):
  if no row is left: a solution!
  otherwise, for each column:
    if (row, column) is safe:
      put a queen there
      solve(the next row)
      take her back`,
  recursionPrompt: 'Row {row}’s call returns. Whose call carries on?',
  recursionRight:
    'Row {row}’s call was waiting for it, and still knows which column it had reached.',
  recursionWrong:
    'A call always returns to the one that made it. Which frame lies just under it on the stack?',

  tree: 'Tree of all {all, number} boards. The search has tried {tries, plural, one {# branch} other {# branches}}.',
  pruningCaption:
    'After {tries, plural, one {# try} other {# tries}}, {ruledOut, number} of the {all, number} boards are ruled out{solutions, plural, =0 {} one {, and # is a solution} other {, and # are solutions}}.',
  pruningPrompt:
    'On an 8 × 8 board, with a queen in the corner, the search rejects row {row}, column {column}. How many whole boards does that one test rule out?',
  pruningRight:
    'The {rows} rows below have 8 choices each, so {boards, number} boards are never built.',
  pruningWrong:
    'Count the ways to fill the rows below those two, one queen a row. None of them can mend the attack.',

  solution: 'Solution',
  allCaption: 'Solution {number, number} of {total, number} turns up after {tries, number} tries.',
  allPrompt: 'How many tries does the whole 8 × 8 search take, from start to finish?',
  allRight:
    'That is about {times, number} times the first solution’s {first, number}, not {total, number} times: the search never starts over, so solutions share their first rows.',
  allWrong: 'Slide to the last solution. After it, the search has only a little left to rule out.',

  family: 'Family',
  identity: 'As it is',
  'rotate-90': 'Turn 90°',
  'rotate-180': '180°',
  'rotate-270': '270°',
  mirror: 'Mirror',
  flip: 'Flip',
  transpose: 'Diagonal ╲',
  'anti-transpose': 'Diagonal ╱',
  symmetryCaption: '{board} belongs to family {number}, which has {classSize} different boards.',
  symmetryPrompt: 'Into how many families do the 8 × 8 board’s solutions fall?',
  symmetryRight:
    '{full} × {largest} + {smallest} = {total, number}. Family {odd} looks the same after a half turn, so it has only {smallest} boards.',
  symmetryWrong:
    'Most families have {largest} boards, but {total, number} does not divide by {largest}. Slide through them and look for a small one.',

  size: 'Board size',
  toolCaption:
    'For n = {n}, min-conflicts found this in {repair, number} tries. Backtracking {ended, select, true {needs {search, number}} other {was stopped after {search, number}, with nothing}}.',
  toolPrompt:
    'Double the size, from n = {n} to n = {larger}. How many tries does backtracking need for its first solution?',
  toolRight:
    'Twice the size is far more than twice the work. Min-conflicts needs only {repair, number} tries there.',
  toolWrong:
    'That would be gentle growth, but each new row multiplies the branches. Slide to {n} and see.',

  shift: 'Shift',
  memoryCaption:
    'With a shift of {shift}, {line, select, none {no row, column or diagonal uses a bank twice: the queens are a solution} column {a whole column lies in one bank, and must be read cell by cell} other {a diagonal uses the same bank again and again, and must wait for it}}.',
  memoryPrompt: 'Which shift lets any row, column or diagonal be read all at once?',

  nauckGiven: 'Nauck’s two queens: one on {first}, and one on {second}.',
  nauckCaption: 'Completion {number}: {board}.',
  nauckNext: 'Find a completion',
  nauckPrompt: 'In how many ways can Nauck’s board be finished?',
  nauckRight: 'The same search finds them: it just leaves the two given queens where they are.',
  nauckWrong: 'Let the solver find the completions, and count them as they come.',
};

export type ExhibitMessage = keyof typeof en;

const es: Record<ExhibitMessage, string> = {
  number: '{value, number}',
  square: '{coordinates, select, a1 {{column}{row}} other {Fila {row}, columna {column}}}',
  squareInText: '{coordinates, select, a1 {{column}{row}} other {la fila {row}, columna {column}}}',
  row: 'Fila {row}',
  attacked: 'atacada',
  yes: 'Sí',
  no: 'No',
  clear: 'Vaciar',
  moveQueen: 'Tablero. Elige una casilla para llevar allí la reina.',
  placeQueens: 'Tablero. Elige una casilla para poner una reina o retirarla.',
  slideQueens: 'Tablero. Elige una casilla para llevar allí la reina de su fila.',

  attackCaption: 'Desde aquí ataca {squares, number} casillas.',
  attackPrompt: '¿Desde dónde ataca más casillas?',
  corner: 'Una esquina',
  edge: 'La mitad de un lado',
  centre: 'El centro',
  attackRight:
    'Ahí ataca {squares, number}. Su fila y su columna miden siempre lo mismo, pero sus diagonales son más largas en el centro.',
  attackWrong:
    'Ahí ataca {squares, number}, y puede atacar más. Muévela y fíjate en sus diagonales.',

  trySafe:
    '{queens, plural, =0 {Elige una casilla para poner una reina.} other {# de {n} reinas, y ningún ataque.}}',
  tryAttacks:
    '{attacks, plural, one {# línea roja señala un ataque} other {# líneas rojas señalan ataques}}. Elige una reina para retirarla.',
  trySolved: '¡Resuelto! Las {n} reinas están a salvo.',
  tryPrompt: 'Empiezas con una reina en una esquina. ¿Aún se puede completar el tablero?',
  tryRight:
    'La esquina parece inofensiva, pero desde ella todos los caminos se quedan sin casillas seguras. Un error temprano puede notarse tarde.',
  tryWrong: 'Pon una ahí y prueba. ¿Caben las otras tres?',

  rowsCaption:
    'Este tablero es {board}. {attacks, plural, =0 {Ninguna reina está atacada: ¡es una solución!} other {Hay reinas que se atacan.}}',
  rowsPrompt: '¿Cuántos tableros de 4 × 4 tienen exactamente una reina en cada fila?',
  rowsRight:
    '4 × 4 × 4 × 4 = {boards, number}. Comprobarlos todos se llama fuerza bruta. Podemos hacerlo mucho mejor.',
  rowsWrong:
    'La fila de arriba tiene cuatro opciones. Por cada una, la siguiente tiene otras cuatro, y así hasta abajo.',

  questionAhead: 'Sigue: la búsqueda se para en la próxima pregunta.',
  noMoreQuestions: 'Esa era la última pregunta de este tablero.',
  walkPrompt: '¿Qué columna toma la búsqueda en la fila {row}?',
  playToSee: 'Pulsa Reproducir para verlo.',
  goBack: 'Ninguna: retrocede',
  walkFirstSafe: 'Es la primera casilla segura por la izquierda.',
  walkLaterSafe: 'Esa casilla es segura, pero la búsqueda toma la primera segura por la izquierda.',
  walkStuck: 'Toda la fila {row} está atacada, así que la reina de la fila {above} debe moverse.',
  walkNotStuck:
    'La búsqueda solo retrocede si no hay más remedio, y en la fila {row} queda una casilla segura.',

  sum: 'fila + columna',
  difference: 'fila − columna',
  sumCaption:
    '{coordinates, select, a1 {La columna {letter} vale {column}. } other {}}Su suma es {row} + {column} = {sum}, como la de toda su diagonal {line, select, rising {ascendente} other {descendente}}.',
  differenceCaption:
    '{coordinates, select, a1 {La columna {letter} vale {column}. } other {}}Su diferencia es {row} − {column} = {difference, number}, como la de toda su diagonal {line, select, rising {ascendente} other {descendente}}.',
  diagonalsPrompt:
    'La reina está en {coordinates, select, a1 {{column}{row}} other {la fila {row}, columna {column}}}. Usa los números: ¿qué casilla ataca?',
  diagonalsFeedback:
    'Su suma es {sum} y la de la reina, {herSum}. Su diferencia es {difference, number} y la de la reina, {herDifference, number}. {line, select, none {No coincide ninguna.} other {Basta con que coincida una.}}',

  stack: 'La pila',
  frame: 'resolver(fila {row})\ncolumna {column}',
  lastFrame: 'resolver(…)\nno quedan filas',
  code: `resolver(fila):
  si no quedan filas: ¡solución!
  si no, para cada columna:
    si (fila, columna) es segura:
      poner ahí una reina
      resolver(la fila siguiente)
      retirarla`,
  recursionPrompt: 'Termina la llamada de la fila {row}. ¿Cuál continúa?',
  recursionRight: 'La de la fila {row} la estaba esperando y aún sabe por qué columna iba.',
  recursionWrong:
    'Una llamada siempre vuelve a la que la hizo. ¿Qué marco tiene justo debajo en la pila?',

  tree: 'Árbol de los {all, number} tableros. La búsqueda ha probado {tries, plural, one {# rama} other {# ramas}}.',
  pruningCaption:
    'Tras {tries, plural, one {# intento} other {# intentos}}, {ruledOut, number} de los {all, number} tableros están descartados{solutions, plural, =0 {} one {, y # es una solución} other {, y # son soluciones}}.',
  pruningPrompt:
    'En un tablero de 8 × 8, con una reina en la esquina, la búsqueda rechaza la fila {row}, columna {column}. ¿Cuántos tableros completos descarta esa sola prueba?',
  pruningRight:
    'Las {rows} filas de debajo tienen 8 opciones cada una: {boards, number} tableros que nunca se montan.',
  pruningWrong:
    'Cuenta las formas de llenar las filas que quedan bajo esas dos, con una reina por fila. Ninguna arregla el ataque.',

  solution: 'Solución',
  allCaption:
    'La solución {number, number} de {total, number} aparece tras {tries, number} intentos.',
  allPrompt: '¿Cuántos intentos cuesta la búsqueda entera en 8 × 8, de principio a fin?',
  allRight:
    'Son unas {times, number} veces los {first, number} de la primera, no {total, number} veces: la búsqueda nunca empieza de cero, y las soluciones comparten sus primeras filas.',
  allWrong: 'Desliza hasta la última solución. Después de ella queda poco por descartar.',

  family: 'Familia',
  identity: 'Tal cual',
  'rotate-90': 'Girar 90°',
  'rotate-180': '180°',
  'rotate-270': '270°',
  mirror: 'Reflejar',
  flip: 'Voltear',
  transpose: 'Diagonal ╲',
  'anti-transpose': 'Diagonal ╱',
  symmetryCaption: '{board} es de la familia {number}, que tiene {classSize} tableros diferentes.',
  symmetryPrompt: '¿En cuántas familias se reparten las soluciones de 8 × 8?',
  symmetryRight:
    '{full} × {largest} + {smallest} = {total, number}. La familia {odd} queda igual tras media vuelta, así que solo tiene {smallest} tableros.',
  symmetryWrong:
    'Casi todas las familias tienen {largest} tableros, pero {total, number} no es múltiplo de {largest}. Recórrelas y busca una pequeña.',

  size: 'Tamaño',
  toolCaption:
    'Con n = {n}, mínimos conflictos halló esta en {repair, number} intentos. La vuelta atrás {ended, select, true {necesita {search, number}} other {se detuvo tras {search, number}, sin nada}}.',
  toolPrompt:
    'Dobla el tamaño, de n = {n} a n = {larger}. ¿Cuántos intentos necesita la vuelta atrás para su primera solución?',
  toolRight:
    'El doble de tamaño es mucho más del doble de trabajo. A mínimos conflictos le bastan ahí {repair, number} intentos.',
  toolWrong:
    'Sería un crecimiento suave, pero cada fila nueva multiplica las ramas. Desliza hasta {n} y compruébalo.',

  shift: 'Desplazamiento',
  memoryCaption:
    'Con un desplazamiento de {shift}, {line, select, none {ninguna fila, columna ni diagonal repite banco: las reinas son una solución} column {una columna entera cae en un solo banco y hay que leerla celda a celda} other {una diagonal repite el mismo banco una y otra vez y tiene que esperarlo}}.',
  memoryPrompt: '¿Qué desplazamiento permite leer de una vez cualquier fila, columna o diagonal?',

  nauckGiven: 'Las dos reinas de Nauck: una en {first}, y otra en {second}.',
  nauckCaption: 'Forma {number}: {board}.',
  nauckNext: 'Buscar cómo completarlo',
  nauckPrompt: '¿De cuántas formas se puede completar el tablero de Nauck?',
  nauckRight:
    'Las encuentra la misma búsqueda: solo tiene que dejar en su sitio las dos reinas dadas.',
  nauckWrong: 'Deja que el programa las busque y cuéntalas según aparecen.',
};

export const exhibitMessages = { en, es };
