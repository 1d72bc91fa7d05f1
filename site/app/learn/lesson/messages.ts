export const lessonMessages = {
  en: {
    place: 'Step {step, number} of {steps, number}',
    steps: 'Steps of the lesson',
    previous: 'Back',
    next: 'Next: {title}',
    toRace: 'Watch the strategies race',
    right: 'That’s right.',
    wrong: 'Not quite.',
  },
  es: {
    place: 'Paso {step, number} de {steps, number}',
    steps: 'Pasos de la lección',
    previous: 'Volver',
    next: 'Siguiente: {title}',
    toRace: 'Ver la carrera de estrategias',
    right: '¡Eso es!',
    wrong: 'No del todo.',
  },
};
