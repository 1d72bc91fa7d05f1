/** Puzzles, hints and schedules. */
export const puzzlesAndLanes = {
  'hint-dead-end': 'esta posición no se puede completar, así que hay que quitar una reina',
  'lanes-slot-out-of-range': 'el turno es {value}; debe ir de 1 a {limit}',
  'lanes-pin-on-closure':
    '{job} está fijada en {lane}, que está cerrado en su turno, el {slot}; hay que quitar la fijación o el cierre',
  'lanes-count-differs': 'el número de carriles es {value}; debe ser igual al de tareas, {jobs}',
  'lanes-job-count': 'el número de tareas es {value}; debe ir de 1 a {limit}',
  'lanes-unnamed-job': 'la tarea número {number} no tiene nombre; debe tener uno',
  'lanes-unnamed-lane': 'el carril número {number} no tiene nombre; debe tener uno',
  'lanes-repeated-job': 'dos tareas se llaman {name}; cada una debe tener su propio nombre',
  'lanes-repeated-lane': 'dos carriles se llaman {name}; cada uno debe tener su propio nombre',
  'lanes-unknown-job': 'la tarea es {name}; debe ser una de las del lote',
  'lanes-unknown-lane': 'el carril es {name}; debe ser uno de los del lote',
  'lanes-relax-too-large':
    'el número de tareas es {value}; para saber a qué renunciar debe ser como máximo {limit}',
  'lanes-unassigned': '{job} no tiene carril',
  'lanes-off-pin': '{job} se ejecuta en {lane}, pero está fijada en {pinned}',
  'lanes-closed': '{job} se ejecuta en {lane}, que está cerrado en el turno {slot}',
  'lanes-shared': '{jobA} y {jobB} se ejecutan ambas en {lane}',
  'lanes-contention':
    '{jobA} en {laneA} y {jobB} en {laneB} distan {distance} tanto en turnos como en carriles, así que compiten por un bloqueo del libro mayor',
  'hint-choice-row':
    'ninguna jugada es forzada; la fila {index} es la que menos casillas seguras tiene: {squares}',
  'hint-single-row': 'a la fila {index} le queda una sola casilla segura',
  'hint-attacks-line-row':
    'una reina en una casilla tachada atacaría todas las casillas seguras de la fila {index}',
  'hint-leads-nowhere-row':
    'una reina en {square} forzaría jugadas que dejan la fila {index} sin casillas seguras',
  'hint-choice-column':
    'ninguna jugada es forzada; la columna {index} es la que menos casillas seguras tiene: {squares}',
  'hint-single-column': 'a la columna {index} le queda una sola casilla segura',
  'hint-attacks-line-column':
    'una reina en una casilla tachada atacaría todas las casillas seguras de la columna {index}',
  'hint-leads-nowhere-column':
    'una reina en {square} forzaría jugadas que dejan la columna {index} sin casillas seguras',
};
