export const lessonMessages = {
  en: {
    title: 'How backtracking solves the n-queens puzzle',
    lead: 'A lesson for beginners, from one queen’s moves to a working search, with boards to try each idea on.',
    contents: 'Contents',
    resume: 'Back to part {number}',
    unknownPart: 'The lesson has no part called “{name}”. Choose one from the contents.',
    withoutScripts:
      'JavaScript is off, so the boards on this page are pictures. Turn it on to play with them.',
    placeDamaged: 'Your saved place could not be read, so the lesson opens at its start.',
    waiting: 'Waiting for the solver…',
    right: 'That’s right.',
    wrong: 'Not quite.',
    showAnswer: 'Show the answer',
    atAGlance: 'See these steps at a glance',
    toCode: 'See it in Python, Java, C++ or Go',
    toTree: 'Explore the tree of a larger board',
    toRace: 'Watch the strategies race',
  },
  es: {
    title: 'Cómo resuelve la vuelta atrás el problema de las n reinas',
    lead: 'Una lección para empezar, desde cómo mueve una reina hasta una búsqueda completa, con tableros para probar cada idea.',
    contents: 'Contenido',
    resume: 'Volver a la parte {number}',
    unknownPart: 'La lección no tiene ninguna parte llamada «{name}». Elige una en el contenido.',
    withoutScripts:
      'JavaScript está desactivado, así que los tableros de esta página son imágenes. Actívalo para jugar con ellos.',
    placeDamaged: 'No se pudo leer por dónde ibas, así que la lección se abre por el principio.',
    waiting: 'Esperando al resolutor…',
    right: '¡Eso es!',
    wrong: 'No del todo.',
    showAnswer: 'Ver la respuesta',
    atAGlance: 'Ver estos pasos de un vistazo',
    toCode: 'Verlo en Python, Java, C++ o Go',
    toTree: 'Explorar el árbol de un tablero mayor',
    toRace: 'Ver la carrera de estrategias',
  },
};

export type LessonMessage = keyof typeof lessonMessages.en;
