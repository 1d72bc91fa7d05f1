export const shellMessages = {
  en: {
    unknownMode: 'mode must be one of {modes}, not “{mode}”',
    badAttribute: '{name} is “{value}”; it must be one of {choices}',
    badNumber: '{name} is “{value}”; it must be a whole number of at least {least}',
    commas: '{name} has “{value}”; separate its words with spaces',
    chessName: '{name} has “{value}”, but only a figure takes the names of chess',
    badPosition: 'position could not be read: {reason}',
    notInMode: 'mode “{mode}” does not use {names}',
    noSuchGroup: 'controls has “{value}”, but mode “{mode}” has only {choices}',
    noGroups: 'controls has “{value}”, but mode “{mode}” has no controls',
    noneAndMore: 'controls has “none” beside “{value}”; leave one out',
    overruled: '{winner} overrules {loser}; leave one out',
    otherSize: 'n is “{value}”, but position is {size} × {size}; leave one out, or make them agree',
    otherSquares:
      '{name} is “{value}”, but position has other squares; leave one out, or make them agree',
    notPrinted:
      'This n-queens board had not loaded when the page was printed. Scroll to it, and print again.',
    noSuchSolution: 'solution is {value}, but there are not that many',
    fewerSolutions:
      'solution is {value}, but {about, plural, =0 {this board has none} one {there is only one} other {there are only {total}}}',
    loadFailed: 'This part of the page could not be loaded. Check the connection and try again.',
    retry: 'Retry',
    reload: 'Reload the page',
  },
  es: {
    unknownMode: 'mode debe ser uno de {modes}, no «{mode}»',
    badAttribute: '{name} es «{value}»; debe ser uno de {choices}',
    badNumber: '{name} es «{value}»; debe ser un número entero de al menos {least}',
    commas: '{name} incluye «{value}»; separa sus palabras con espacios',
    chessName: '{name} incluye «{value}», pero solo una figura admite los nombres del ajedrez',
    badPosition: 'no se pudo leer position: {reason}',
    notInMode: 'el modo «{mode}» no usa {names}',
    noSuchGroup: 'controls incluye «{value}», pero el modo «{mode}» solo tiene {choices}',
    noGroups: 'controls incluye «{value}», pero el modo «{mode}» no tiene controles',
    noneAndMore: 'controls incluye «none» junto a «{value}»; quita uno de los dos',
    overruled: '{winner} anula {loser}; quita uno de los dos',
    otherSize: 'n es «{value}», pero position es de {size} × {size}; quita uno o haz que coincidan',
    otherSquares:
      '{name} es «{value}», pero position tiene otras casillas; quita uno o haz que coincidan',
    notPrinted:
      'Este tablero de n reinas no se había cargado al imprimir. Desplázate hasta él e imprime de nuevo.',
    noSuchSolution: 'solution es {value}, pero no hay tantas',
    fewerSolutions:
      'solution es {value}, pero {about, plural, =0 {este tablero no tiene ninguna} one {solo hay una} other {solo hay {total}}}',
    loadFailed:
      'No se pudo cargar esta parte de la página. Comprueba la conexión e inténtalo de nuevo.',
    retry: 'Reintentar',
    reload: 'Recargar la página',
  },
};
