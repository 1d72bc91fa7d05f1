export const appMessages = {
  en: {
    site: 'N-Queens',
    title: '{page} · N-Queens',
    pages: 'Pages',

    explore: 'Explore',
    exploreHeading: 'The n-queens puzzle',
    exploreLead: 'Put n queens on an n × n board so that no queen attacks another.',

    notFound: 'No such page',
    notFoundLead: 'There is no page at “{address}”.',
    backHome: 'Go to the board',
  },
  es: {
    site: 'N-Queens',
    title: '{page} · N-Queens',
    pages: 'Páginas',

    explore: 'Explorar',
    exploreHeading: 'El problema de las n reinas',
    exploreLead: 'Coloca n reinas en un tablero de n × n sin que ninguna ataque a otra.',

    notFound: 'Esa página no existe',
    notFoundLead: 'No hay ninguna página en «{address}».',
    backHome: 'Ir al tablero',
  },
};

export type AppMessage = keyof typeof appMessages.en;
