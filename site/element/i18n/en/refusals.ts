const size = 'The board size n is';
const subject =
  '{name, select, n {The board size n} seed {The seed} base {The first row’s number} other {The value of “{name}”}}';
const purpose =
  '{question, select, solve {to find a solution} list {to list the solutions} other {to count the solutions}}';
const method =
  '{strategy, select, auto {} backtrack { by backtracking} propagate { by propagation} other { with this method}}';

/** The page's words for errors that the solver words for programmers. Each is a whole sentence. */
export const refusals = {
  'size-too-small': `${size} {value}; it must be a whole number of at least 1.`,
  'size-past-all': `${size} {value, number}; it must be at most {limit, number}.`,
  'size-too-large': `${size} {value, number}; it must be at most {limit, number} ${purpose}${method}.`,
  'heat-too-large': `${size} {value, number}; it must be at most {limit, number} for a heat map.`,
  'trace-too-large': `${size} {value, number}; it must be at most {limit, number} to follow the search step by step.`,
  'puzzle-size': `${size} {value, number}; for this puzzle it must be from {least} to {limit}.`,
  'format-size': `${size} {value, number}; for this format it must be at most {limit, number}.`,
  'not-a-whole-number': `${subject} is {value}; it must be a whole number of at least {least}.`,
  'number-too-large': `${subject} is {value}, which is far too large.`,
  'wrong-type':
    '{name, select, date {{value} is no date; a date looks like 2030-01-31} placed {There are more queens than squares} distinct {The value of “distinct” is {value}; it must be true or false} seed {The seed is {value}; it must be a whole number} other {The value of “{name}” cannot be {value}}}.',
  'not-a-pair': 'A square could not be read: each needs a row and a column, as in 0,3.',
  'not-a-coordinate': 'A square could not be read: {value} is not the number of a row or a column.',
  'workers-out-of-range':
    'The number of workers is {value}; it must be a whole number from 1 to {limit}.',

  'too-many-free-rows': `{value, number} rows have no pinned queen; it must be at most {limit, number} ${purpose}${method}.`,
  'too-open':
    'This {n, number} × {n, number} board leaves too many choices to count. Pin more queens, or block more squares.',
  'gave-up':
    'The search gave up, so there may still be a solution. An exhaustive search is possible where at most {limit, number} rows have no pinned queen.',
  'strategy-finds-one': `This method finds only one solution, so it cannot be used ${purpose}.`,
  'trace-no-search': 'This method does not search, so it has no steps to follow.',
  'trace-too-long': 'The search goes on, but only its first {limit, number} steps can be shown.',
  'puzzle-grade': 'There is no level {value}. Choose an easy, a medium or a hard puzzle.',
  'estimate-free-rows':
    '{value, number} rows have no queen; for an estimate it must be at most {limit, number}.',
  'estimate-none-found': 'No sample found a solution, so there may be none, or only a few.',
  'estimate-uneven': 'The board has solutions, but too few samples found them for a fair estimate.',

  'format-one-queen-a-row':
    'This format cannot hold two queens in one row. Choose a grid, FEN, pairs or JSON.',
  'format-no-blocks': 'This format cannot hold blocked squares. Choose a grid, FEN or JSON.',
  'output-too-large': 'The text would be too long: the limit is {limit, number} bytes.',
  'unreadable-file': 'The file could not be read. It may have been moved or changed.',
  internal: 'Something went wrong in the solver ({reason}).',

  'ambiguous-base':
    'Line {line}: neither 0 nor {size} appears, so the board could count from 0 or from 1.',
  'ambiguous-pairs':
    'Line {line}: rows of two numbers could be (row, column) pairs, lists of columns or a 0/1 matrix.',
  'ambiguous-number':
    'Line {line}: {value} could be a board with one digit a row, or a count of solutions.',
  'ambiguous-headings':
    'Line {line}: these numbers could be the headings of a table, or belong to a board.',
  'ambiguous-numbered':
    'Line {line}: the first value could be the number of a board of {smaller}, or part of a board of {size}.',
  'ambiguous-matrix':
    'Line {line}: these rows could be {rows} lists of columns, or the rows of 0/1 matrices.',
  'ambiguous-queen': 'Line {line}: the queen of this grid could be “{first}” or “{second}”.',
  'other-format': 'Line {line}: this board is not in the format that was chosen.',
  'check-count-without-size': 'Line {line} gives the count {count}, but no board size.',
  'check-count-unknown':
    'Nobody knows the count for n={value}, so it cannot be checked. The counts are known up to n={limit}.',

  'checkpoint-board-too-large':
    'The board has {value, number} pinned and blocked squares, which is too many for its count to be saved.',
  'checkpoint-empty': 'The file is empty.',
  'not-a-checkpoint': 'It is not a saved count, which begins with “{heading}”.',
  'checkpoint-too-long': 'It is too long to be a saved count.',
  'checkpoint-cut': 'It is cut short: its last line is missing.',
  'checkpoint-runs-on': 'It has {value, number} lines, and a saved count has {lines}.',
  'checkpoint-damaged': 'It has been changed or damaged since it was saved.',
  'checkpoint-invalid': 'Its “{name}” is {value}, which this count cannot have.',
  'checkpoint-unknown': 'It was saved in a form that this page does not know, perhaps a newer one.',
  'checkpoint-of-shard':
    'It is only part {value} of a count, which must be finished and added up at the command line.',
  'checkpoint-other-size': 'The saved count is for n={value}, not for n={n}.',
  'checkpoint-other-squares':
    'The saved count is for a board with other pinned queens or blocked squares.',
  'checkpoint-of-distinct': 'The saved count is of the distinct solutions, not of all.',
  'checkpoint-of-all': 'The saved count is of all solutions, not of the distinct ones.',
};
