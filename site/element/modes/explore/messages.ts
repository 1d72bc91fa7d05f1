export const exploreMessages = {
  en: {
    hint: '{size, plural, one {One queen on one square.} other {Place # queens, no two in the same row, column or diagonal.}}',
    stopped: 'The search was stopped before it had an answer.',
    solutions: 'Solutions',
    previous: 'Previous solution',
    next: 'Next solution',
    position: 'Solution {number, number}',
    positionOf: 'Solution {number, number} of {total}',
    none: 'No solution',
    placement: 'Each row’s queen is in column',
    boardKeys: 'Board. The left and right arrow keys turn to other solutions.',
  },
};
