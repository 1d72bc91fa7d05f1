export const growthMessages = {
  en: {
    title: 'Solutions of the empty board',
    chart:
      'Chart of the number of solutions, which climbs ever faster from 2 at n = {smallest}, to {last}',
    exact: '{count} at n = {n}',
    about: 'about {digits} × 10^{power} at n = {n}',
    published: 'Published (OEIS A000170)',
    estimated: 'Estimated on this device',
    failed: 'Could not be estimated',
  },
  es: {
    title: 'Soluciones del tablero vacío',
    chart:
      'Gráfico del número de soluciones, que sube cada vez más deprisa desde 2 con n = {smallest} hasta {last}',
    exact: '{count} con n = {n}',
    about: 'unas {digits} × 10^{power} con n = {n}',
    published: 'Publicado (OEIS A000170)',
    estimated: 'Estimado en este dispositivo',
    failed: 'No se pudo estimar',
  },
};
