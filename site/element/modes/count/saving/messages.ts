export const savingMessages = {
  en: {
    saves: 'Saved counts',
    emptyNote:
      'A long count is saved here as it goes. You can export it as a file, which the command line reads and writes too:',
    exportNote:
      'Browsers can clear what they store, so export a long count now and then. The command line reads and writes the same file:',
    file: 'FILE',
    notLasting:
      'This browser’s storage is blocked or full, so nothing new is being kept. Export a count before you close the page.',
    unread:
      'The saved counts cannot be shown, because a download failed. They are still there, and the page keeps trying.',

    board: '{n, number}\u00a0×\u00a0{n, number}',
    distinctBoard: '{n, number}\u00a0×\u00a0{n, number}, distinct',
    squares: '({queens, number} pinned, {blocked, number} blocked)',
    partial: '{fraction, number, ::percent .# rounding-mode-floor} done, {count} so far',
    lastSave: '{fraction, number, ::percent .# rounding-mode-floor} done, {count} at the last save',
    total: 'Finished at {count}',
    savedAt: 'Saved {savedAt, date, medium}, {savedAt, time, short}',
    inUse: 'Open in another tab',
    damaged: 'A saved count cannot be read. {reason}',
    notASave: 'It is not what this page stored.',

    resume: 'Resume',
    show: 'Show',
    export: 'Export',
    discard: 'Discard',
    confirm: 'Discard this count for good?',
    reallyDiscard: 'Yes, discard',
    keep: 'Keep',
    discarded: 'The count was discarded.',

    import: 'Import a file',
    imported: 'Imported “{name}”.',
    notImported:
      'The count saved here is at least as far along as “{name}”, so it stays. To use the file instead, discard that count first.',
    refused: '“{name}” was not imported. {reason}',
  },
  es: {
    saves: 'Recuentos guardados',
    emptyNote:
      'Un recuento largo se guarda aquí a medida que avanza. Puedes exportarlo a un archivo, que la línea de comandos también lee y escribe:',
    exportNote:
      'El navegador puede borrar lo que guarda: exporta de vez en cuando un recuento largo. La línea de comandos lee y escribe el mismo archivo:',
    file: 'ARCHIVO',
    notLasting:
      'El almacenamiento de este navegador está bloqueado o lleno, así que no se guarda nada nuevo. Exporta el recuento antes de cerrar la página.',
    unread:
      'No se pueden mostrar los recuentos guardados porque falló una descarga. Siguen ahí, y la página lo sigue intentando.',

    board: '{n, number}\u00a0×\u00a0{n, number}',
    distinctBoard: '{n, number}\u00a0×\u00a0{n, number}, distintas',
    squares:
      '({queens, plural, one {# fija} other {# fijas}}, {blocked, plural, one {# bloqueada} other {# bloqueadas}})',
    partial: '{fraction, number, ::percent .# rounding-mode-floor} hecho, {count} hasta ahora',
    lastSave: '{fraction, number, ::percent .# rounding-mode-floor} hecho, {count} al guardar',
    total: 'Total: {count}',
    savedAt: 'Guardado el {savedAt, date, medium}, {savedAt, time, short}',
    inUse: 'Abierto en otra pestaña',
    damaged: 'No se puede leer un recuento guardado. {reason}',
    notASave: 'No es lo que guardó esta página.',

    resume: 'Reanudar',
    show: 'Mostrar',
    export: 'Exportar',
    discard: 'Descartar',
    confirm: '¿Descartarlo para siempre?',
    reallyDiscard: 'Sí, descartar',
    keep: 'Conservar',
    discarded: 'Se ha descartado el recuento.',

    import: 'Importar archivo',
    imported: 'Se ha importado «{name}».',
    notImported:
      'El recuento guardado aquí va al menos tan avanzado como «{name}», así que se conserva. Para usar el archivo, descarta antes ese recuento.',
    refused: 'No se ha importado «{name}». {reason}',
  },
};
