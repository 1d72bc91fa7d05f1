import { raceMessages } from '../../../element/modes/race/messages.ts';

export const racePageMessages = {
  en: {
    ...raceMessages.en,

    aboutHeading: 'How the four strategies work',
    'brute-force-about':
      'writes out every board with one queen a row, one after another, and checks each only when it is whole. An n × n board has n to the power n of them, so by nine or ten queens the wait is too long.',
    'backtrack-about':
      'fills the rows from the top and checks each queen as it puts her down. When a row has no safe square it takes the last queen back, which skips every board that begins the same way.',
    'propagate-about':
      'looks ahead. It keeps the squares that can still take a queen, and crosses out those that each new queen attacks. A line with one candidate left is forced, and a line with none is a dead end, found before the search walks into it.',
    'min-conflicts-about':
      'puts down all the queens at once, attacks and all, and then keeps moving an attacked queen to wherever the fewest attacks remain. It depends on luck, and is at its best on huge boards.',
    aboutProof:
      'The first three are complete: if they run out of things to try, there is no solution. Min-conflicts can only give up, which proves nothing.',
    toLesson: 'The lesson explains backtracking from the start.',
    stillNote: 'Where each strategy ends on the {n} × {n} board.',

    growthHeading: 'How the work grows',
    growthLead: 'Tries to the first solution, measured just now in your browser.',
    growthChart: 'Chart of tries against board size. The table that follows has its numbers.',
    growthTable: 'Tries to the first solution, by board size',
    growthNote:
      'Each rule is ten times the one below it. An arrow marks a search that stopped without an answer (the limit is {steps, number} steps): its true cost is higher. Brute force is not run beyond its first arrow.',
    sizeAxis: 'Board size, n',
    measured: '{tries, number}',
    cutOff: 'cut off after {tries, number}',
    notRun: 'not run',

    funnelHeading: 'The eight queens’ funnel',
    funnelLead: 'Each idea leaves far less to look at.',
    funnelNote:
      'The widths are on a log scale. The first three numbers are arithmetic, and the solver has just counted the rest.',
    anywhere: 'ways to put down eight queens',
    oneARow: 'with one queen a row',
    permutations: 'with one a column too: the permutations',
    placements: 'placements in all of backtracking’s search',
    solutions: 'solutions',
    distinct: 'distinct, not counting turns and mirrors',
  },
  es: {
    ...raceMessages.es,

    aboutHeading: 'Cómo funcionan las cuatro estrategias',
    'brute-force-about':
      'monta uno tras otro todos los tableros con una reina por fila, y solo comprueba cada uno cuando está completo. En n × n hay n elevado a n, así que con nueve o diez reinas la espera ya es excesiva.',
    'backtrack-about':
      'llena las filas desde arriba y comprueba cada reina al ponerla. Si una fila no tiene casillas seguras, retira la última reina, y así se salta todos los tableros que empiezan igual.',
    'propagate-about':
      'se anticipa. Lleva la cuenta de las casillas que aún admiten una reina, y tacha las que ataca cada reina nueva. Una línea con una sola candidata es obligada, y una sin ninguna es un callejón sin salida, descubierto antes de entrar en él.',
    'min-conflicts-about':
      'pone todas las reinas de una vez, aunque se ataquen, y luego va llevando una reina atacada adonde queden menos ataques. Depende de la suerte, y brilla en los tableros enormes.',
    aboutProof:
      'Las tres primeras son completas: si se quedan sin nada que probar, no hay solución. Mínimos conflictos solo puede rendirse, lo que no demuestra nada.',
    toLesson: 'La lección explica la vuelta atrás desde el principio.',
    stillNote: 'Dónde acaba cada estrategia en el tablero de {n} × {n}.',

    growthHeading: 'Cómo crece el trabajo',
    growthLead: 'Intentos hasta la primera solución, recién medidos en tu navegador.',
    growthChart: 'Gráfico de intentos según el tamaño. La tabla siguiente recoge sus cifras.',
    growthTable: 'Intentos hasta la primera solución, según el tamaño del tablero',
    growthNote:
      'Cada línea vale diez veces la de debajo. Una flecha señala una búsqueda que se detuvo sin respuesta (el límite es de {steps, number} pasos): su coste real es mayor. La fuerza bruta no se ejecuta más allá de su primera flecha.',
    sizeAxis: 'Tamaño, n',
    measured: '{tries, number}',
    cutOff: 'interrumpida tras {tries, number}',
    notRun: 'sin ejecutar',

    funnelHeading: 'El embudo de las ocho reinas',
    funnelLead: 'Cada idea deja mucho menos que mirar.',
    funnelNote:
      'Las anchuras siguen una escala logarítmica. Las tres primeras cifras son aritmética; las demás acaba de contarlas el programa.',
    anywhere: 'formas de poner ocho reinas',
    oneARow: 'con una reina por fila',
    permutations: 'con una por columna además: las permutaciones',
    placements: 'reinas puestas en toda la vuelta atrás',
    solutions: 'soluciones',
    distinct: 'distintas, sin contar giros ni reflejos',
  },
};

export type RacePageMessage = keyof typeof racePageMessages.en;
