/** Estimates. */
export const estimate = {
  'estimate-free-rows':
    'hay {value} filas sin reina; para una estimación debe haber como máximo {limit}',
  'estimate-none-found':
    'ninguna muestra halló una solución, así que puede haber pocas o ninguna; resolver el tablero puede decidirlo',
  'estimate-uneven':
    'el tablero tiene soluciones, pero las hallaron muy pocas muestras para una estimación fiable',
  'precision-out-of-range':
    'la precisión es {value}; debe ser mayor que 0 y como máximo 1, por ejemplo 0.01 para el 1 %',
  'precision-too-fine':
    'la precisión es {value}, que en este tablero tardaría demasiado; se puede alcanzar {limit} ({percent} %)',
};
