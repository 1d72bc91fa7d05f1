export const sizeMessages = {
  en: {
    unreadable:
      'The size must be a whole number, written like 12 or {large, number}, not “{value}”.',
  },
  es: {
    unreadable: 'El tamaño debe ser un entero, escrito como 12 o {large, number}, no «{value}».',
  },
};
