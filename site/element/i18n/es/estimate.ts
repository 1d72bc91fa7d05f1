/** Estimates. */
export const estimate = {
  'precision-out-of-range':
    'la precisión es {value}; debe ser mayor que 0 y como máximo 1, por ejemplo 0.01 para el 1 %',
  'precision-too-fine':
    'la precisión es {value}, que en este tablero tardaría demasiado; se puede alcanzar {limit} ({percent} %)',
};
