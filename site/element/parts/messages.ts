export const partMessages = {
  en: {
    size: 'Board size',
    smaller: 'Smaller board',
    larger: 'Larger board',

    searching: 'Searching the {size, number} × {size, number} board…',
    working: 'Working…',
    stop: 'Stop',
    stopSearching: 'Stop searching',
    impossible:
      'There is no solution: {size, number} queens cannot share a {size, number} × {size, number} board.',

    countTitle: 'How many are there?',
    count: 'Count solutions',
    countProgress: 'Progress of the count',
    countInvitation: 'Count them all here in your browser, on every core of this device.',
    total: '{exact} {about, plural, one {solution} other {solutions}}',
    soFar: '{exact} so far',
    stoppedAt:
      'Stopped at {fraction, number, ::percent rounding-mode-floor}, so this is not the total.',
    estimating: '{fraction, number, ::percent rounding-mode-floor} · estimating the time left',
    timeLeft: '{fraction, number, ::percent rounding-mode-floor} · about {time} left',
    countedIn: 'Counted in {time}.',
  },
};
