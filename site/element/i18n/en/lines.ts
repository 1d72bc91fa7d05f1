const forced =
  '{forcedCount, plural, one {a queen is} other {queens are}} forced at {forced}, and then ';
const emptyRow = 'every square of row {row} is blocked or attacked';
const emptyColumn = 'every square of column {column} is blocked or attacked';
const confined =
  '{count} {of}s ({lines}) each need a queen, but their open squares lie in only {room} {line}';
const plural = '{room, plural, one {} other {s}}';
const inLines = `${confined}${plural} ({places})`;
const inDiagonals = `${confined} diagonal${plural}`;

/** The messages that name rows, columns or squares. Counted from 0, they read as the solver's do. */
export const lines = {
  'off-the-board':
    '{coordinates, select, a1 {a {what} is off the board, whose squares run} other {the {what} at {square} is off the board; row and column must be}} from {first} to {last}',
  'queen-on-blocked': 'the queen at {square} is on a blocked square; it must be on a free one',
  'column-repeated': 'column {column} is used again in row {row}; each column must hold one queen',
  'given-missing': 'the board has no queen at {square}; it must have every given one',
  'check-empty-row': 'row {row} is empty',
  'check-past-the-edge': 'the queen at {square} is past the edge of the board',

  'conflict-row': 'the queens at {squareA} and {squareB} share a row',
  'conflict-column': 'the queens at {squareA} and {squareB} share a column',
  'conflict-rising': 'the queens at {squareA} and {squareB} share a rising diagonal',
  'conflict-falling': 'the queens at {squareA} and {squareB} share a falling diagonal',

  'reason-empty-row': emptyRow,
  'reason-empty-row-forced': forced + emptyRow,
  'reason-empty-column': emptyColumn,
  'reason-empty-column-forced': forced + emptyColumn,
  'reason-confined': inLines,
  'reason-confined-forced': forced + inLines,
  'reason-confined-diagonals': inDiagonals,
  'reason-confined-diagonals-forced': forced + inDiagonals,

  'hint-choice-row': 'no move is forced; row {index} has the fewest safe squares, {squares}',
  'hint-single-row': 'row {index} has one safe square left',
  'hint-attacks-line-row':
    'a queen on a crossed square would attack every safe square of row {index}',
  'hint-leads-nowhere-row':
    'a queen at {square} would force moves that leave row {index} no safe square',
  'hint-choice-column': 'no move is forced; column {index} has the fewest safe squares, {squares}',
  'hint-single-column': 'column {index} has one safe square left',
  'hint-attacks-line-column':
    'a queen on a crossed square would attack every safe square of column {index}',
  'hint-leads-nowhere-column':
    'a queen at {square} would force moves that leave column {index} no safe square',
};
