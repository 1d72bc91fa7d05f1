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
};

export type AppMessage = keyof typeof appMessages.en;
