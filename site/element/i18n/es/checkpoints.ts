/** The errors of checkpoints and shards. */
export const checkpoints = {
  'task-repeated': 'la tarea {value} está hecha dos veces; debe hacerse una sola',
  'sum-overflow': 'la suma de {a} y {b} es demasiado grande; debe ser menor que 2^64',
  'shard-out-of-range':
    'el fragmento es {value}; debe ser I/K, con I de 1 a K y K como máximo {limit}',
  'shard-of-other-count': 'este fragmento es de otro recuento que {name}: {reason}',
  'shard-of-other-number': 'este es el fragmento {value}, pero {name} es uno de {of}',
  'shard-of-other-scheme':
    'este fragmento se cortó con {scheme} de {tasks} tareas, a diferencia de {name}; todos deben contarse con la misma estrategia y edición',
  'shard-repeated': 'el fragmento {value} está repetido; también está en {name}',
  'shard-unfinished':
    'el fragmento {value} está sin terminar: hay {done} de sus {tasks} tareas hechas',
  'shards-missing': 'de {of} fragmentos, faltan estos: {missing}',
  'no-shards': 'no hay fragmentos que sumar',
};
