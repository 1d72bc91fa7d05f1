import { inParentheses, type Template } from './template.ts';

export const python: Template = {
  commentMark: '#',
  square: inParentheses,
  text: `
N = <<n>>
GIVEN = [<<given>>] @given
BLOCKED = [<<blocked>>] @blocked
queens = [-1] * N  # <<queensNote>>
<<inner>>_taken = [False] * N
rising = [False] * (2 * N)  # <<risingNote>>
falling = [False] * (2 * N)  # <<fallingNote>>


def mark(row, column, taken):
    queens[row] = column if taken else -1
    <<inner>>_taken[<<inner>>] = taken
    rising[row + column] = taken
    falling[row - column + N] = taken


def place(<<outer>>):
    if <<outer>> == N:  # <<fullNote>> @solution
        print(*queens, sep=", ") @solution
        return
    if <<outer>> in fixed: @given
        return place(<<outer>> + 1) @given
    for <<inner>> in range(N):
        if (row, column) in BLOCKED: @blocked @reject
            continue @blocked
        if (<<inner>>_taken[<<inner>>] @reject
                or rising[row + column] @reject
                or falling[row - column + N]): @reject
            continue  # <<attackedNote>> @reject
        mark(row, column, True) @place
        place(<<outer>> + 1)
        mark(row, column, False)  # <<backNote>> @remove


fixed = {<<outer>> for row, column in GIVEN} @given
for row, column in GIVEN: @given
    mark(row, column, True) @given
place(0)
`,
};
