export const sizeMessages = {
  en: {
    empty: 'Type a size. It must be a whole number, such as 12.',
    notSquare: 'Both sides must be the same, as in 12 × 12, not “{value}”.',
    unreadable:
      'The size must be a whole number, written like 12 or {large, number}, not “{value}”.',
  },
  es: {
    empty: 'Escribe un tamaño. Debe ser un entero, como 12.',
    notSquare: 'Los dos lados deben ser iguales, como en 12 × 12, no «{value}».',
    unreadable: 'El tamaño debe ser un entero, escrito como 12 o {large, number}, no «{value}».',
  },
};
