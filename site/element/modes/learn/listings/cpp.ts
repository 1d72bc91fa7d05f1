import { inBraces, type Template } from './template.ts';

export const cpp: Template = {
  commentMark: '//',
  square: inBraces,
  text: `
#include <iostream>

const int N = <<n>>;
const int GIVEN[][2] = {<<given>>}; @given
const int BLOCKED[][2] = {<<blocked>>}; @blocked
bool fixed[N]; @given
bool blocked[N][N]; @blocked
int queens[N];  // <<queensNote>>
bool <<inner>>Taken[N];
bool rising[2 * N];   // <<risingNote>>
bool falling[2 * N];  // <<fallingNote>>

void mark(int row, int column, bool taken) {
  queens[row] = column;
  <<inner>>Taken[<<inner>>] = taken;
  rising[row + column] = taken;
  falling[row - column + N] = taken;
}

void show() {
  for (int row = 0; row < N; row++) {
    std::cout << queens[row] << (row < N - 1 ? ", " : "\\n");
  }
}

void place(int <<outer>>) {
  if (<<outer>> == N) {  // <<fullNote>> @solution
    show(); @solution
    return;
  }
  if (fixed[<<outer>>]) return place(<<outer>> + 1); @given
  for (int <<inner>> = 0; <<inner>> < N; <<inner>>++) {
    if (blocked[row][column]) continue; @blocked @reject
    if (<<inner>>Taken[<<inner>>] || @reject
        rising[row + column] || @reject
        falling[row - column + N]) { @reject
      continue;  // <<attackedNote>> @reject
    }
    mark(row, column, true); @place
    place(<<outer>> + 1);
    mark(row, column, false);  // <<backNote>> @remove
  }
}

int main() {
  for (auto square : BLOCKED) blocked[square[0]][square[1]] = true; @blocked
  for (auto square : GIVEN) { @given
    int row = square[0], column = square[1]; @given
    mark(row, column, true); @given
    fixed[<<outer>>] = true; @given
  } @given
  place(0);
}
`,
};
