export const scheduleMessages = {
  en: {
    tools: 'What choosing a cell does',
    pins: 'Pin a job',
    closures: 'Close a lane',
    pinsHelp:
      'Choose a cell to pin that slot’s job to that lane, and again to unpin it. Arrow keys move, Enter chooses.',
    closuresHelp:
      'Choose a cell to close that lane at that slot, and again to reopen it. Arrow keys move, Enter chooses.',
    clear: 'Clear pins and closures',
    export: 'Export CSV',
    file: 'schedule-{number}.csv',

    cellClosed: '{job} was not pinned: {lane} is closed at slot {slot, number}.',
    cellPinned: '{lane} was not closed at slot {slot, number}: {job} is pinned there.',
    reopenAndPin: 'Reopen and pin',
    unpinAndClose: 'Unpin and close',
    pinMoved: 'The pin of {job} was moved from {lane}.',
    removed: '{job} and {lane} were removed.',
    lostPins: '{pins, plural, one {# pin was} other {# pins were}} cleared.',
    lostClosures: '{closures, plural, one {# closure was} other {# closures were}} cleared.',
    lostBoth:
      '{pins, plural, one {# pin} other {# pins}} and {closures, plural, one {# closure} other {# closures}} were cleared.',
    undo: 'Undo',
    dismiss: 'Dismiss',

    previous: 'Previous alternative',
    next: 'Next alternative',
    position: 'Alternative {number, number} of {count, number}',
    impossible: 'No schedule is possible',

    timeline: 'Timeline of lanes and slots',
    slot: 'Slot',
    cell: '{lane}, slot {slot, number}: {state, select, pinned {{job} is pinned here} running {{job} runs here} closed {closed} other {free}}',
    cellToGiveUp: '{cell}; suggested to give up',

    giveUp:
      'These pins and closures cannot all hold. The least you can give up is {count, plural, one {one} other {#}}, marked with “!”:',
    pin: 'The pin of {job} to {lane}',
    closure: 'The closure of {lane} at slot {slot, number}',
    drop: '{count, plural, one {Give it up} other {Give them up}}',
    hopeless:
      'With {count, number} jobs, two always contend for the lock, whatever is pinned or closed. Add or remove a job.',

    jobs: 'Jobs, in running order',
    lanes: 'Lanes, side by side',
    jobsDefault: 'Job {number, number}',
    lanesDefault: 'Lane {number, number}',
    jobsName: 'Name of job {number, number}',
    lanesName: 'Name of lane {number, number}',
    jobsRepeated: 'Job {number, number} has this name too. Rename one to export the schedule.',
    lanesRepeated: 'Lane {number, number} has this name too. Rename one to export the schedule.',
    onLane: 'on {lane}',
    add: 'Add a job and a lane',
    remove: 'Remove {name}',
    limit:
      'There are as many lanes as jobs, up to {limit, number}. Removing a job removes the last lane too, and the other way round.',

    badCount: 'The number of jobs cannot be “{value}”: it must be from 1 to {limit, number}.',
    badCell:
      '“{value}” was left out of the {name, select, pins {pins} other {closures}}: each must be “slot,lane”, with numbers from 1 to {limit, number}.',
    badAlternative: 'There is no alternative “{value}”, so this is the first.',
  },
  es: {
    tools: 'Qué ocurre al elegir una celda',
    pins: 'Fijar tarea',
    closures: 'Cerrar carril',
    pinsHelp:
      'Elige una celda para fijar la tarea de ese turno en ese carril, y otra vez para soltarla. Muévete con las flechas y elige con Intro.',
    closuresHelp:
      'Elige una celda para cerrar ese carril en ese turno, y otra vez para reabrirlo. Muévete con las flechas y elige con Intro.',
    clear: 'Quitar fijaciones y cierres',
    export: 'Exportar CSV',
    file: 'planificacion-{number}.csv',

    cellClosed: 'No se ha fijado {job}: {lane} está cerrado en el turno {slot, number}.',
    cellPinned: 'No se ha cerrado {lane} en el turno {slot, number}: {job} está fijada ahí.',
    reopenAndPin: 'Reabrir y fijar',
    unpinAndClose: 'Soltar y cerrar',
    pinMoved: '{job} ya no está fijada en {lane}: su fijación se ha movido.',
    removed: 'Se han quitado {job} y {lane}.',
    lostPins: '{pins, plural, one {Se ha quitado # fijación} other {Se han quitado # fijaciones}}.',
    lostClosures:
      '{closures, plural, one {Se ha quitado # cierre} other {Se han quitado # cierres}}.',
    lostBoth:
      'Se han quitado {pins, plural, one {# fijación} other {# fijaciones}} y {closures, plural, one {# cierre} other {# cierres}}.',
    undo: 'Deshacer',
    dismiss: 'Ocultar',

    previous: 'Alternativa anterior',
    next: 'Alternativa siguiente',
    position: 'Alternativa {number, number} de {count, number}',
    impossible: 'No hay planificación posible',

    timeline: 'Cronograma de carriles y turnos',
    slot: 'Turno',
    cell: '{lane}, turno {slot, number}: {state, select, pinned {{job} está fijada aquí} running {{job} se ejecuta aquí} closed {cerrado} other {libre}}',
    cellToGiveUp: '{cell}; se propone descartarlo',

    giveUp:
      'No se pueden cumplir todas las fijaciones y cierres. Como mínimo hay que renunciar a {count, plural, one {una condición, marcada} other {# condiciones, marcadas}} con «!»:',
    pin: 'Fijar {job} en {lane}',
    closure: 'Cerrar {lane} en el turno {slot, number}',
    drop: '{count, plural, one {Renunciar a ella} other {Renunciar a ellas}}',
    hopeless:
      'Con {count, number} tareas siempre hay dos que compiten por el bloqueo, se fije o se cierre lo que sea. Añade o quita una tarea.',

    jobs: 'Tareas, por orden de ejecución',
    lanes: 'Carriles, uno junto a otro',
    jobsDefault: 'Tarea {number, number}',
    lanesDefault: 'Carril {number, number}',
    jobsName: 'Nombre de la tarea {number, number}',
    lanesName: 'Nombre del carril {number, number}',
    jobsRepeated: 'La tarea {number, number} se llama igual. Cambia un nombre para poder exportar.',
    lanesRepeated:
      'El carril {number, number} se llama igual. Cambia un nombre para poder exportar.',
    onLane: 'en {lane}',
    add: 'Añadir una tarea y un carril',
    remove: 'Quitar {name}',
    limit:
      'Hay tantos carriles como tareas, hasta {limit, number}. Al quitar una tarea se quita también el último carril, y viceversa.',

    badCount: 'El número de tareas no puede ser «{value}»: debe estar entre 1 y {limit, number}.',
    badCell:
      'Se ha omitido «{value}» en {name, select, pins {las fijaciones} other {los cierres}}: el formato es «turno,carril», con números del 1 al {limit, number}.',
    badAlternative: 'No existe la alternativa «{value}»; se muestra la primera.',
  },
};
