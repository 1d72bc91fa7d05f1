import { inBraces, type Template } from './template.ts';

export const java: Template = {
  commentMark: '//',
  square: inBraces,
  text: `
public class Queens {
  static final int N = <<n>>;
  static final int[][] GIVEN = {<<given>>}; @given
  static final int[][] BLOCKED = {<<blocked>>}; @blocked
  static boolean[] fixed = new boolean[N]; @given
  static boolean[][] blocked = new boolean[N][N]; @blocked
  static int[] queens = new int[N]; // <<queensNote>>
  static boolean[] <<inner>>Taken = new boolean[N];
  static boolean[] rising = new boolean[2 * N]; // <<risingNote>>
  static boolean[] falling = new boolean[2 * N]; // <<fallingNote>>

  static void mark(int row, int column, boolean taken) {
    queens[row] = column;
    <<inner>>Taken[<<inner>>] = taken;
    rising[row + column] = taken;
    falling[row - column + N] = taken;
  }

  static void place(int <<outer>>) {
    if (<<outer>> == N) { // <<fullNote>> @solution
      show(); @solution
      return;
    }
    if (fixed[<<outer>>]) { @given
      place(<<outer>> + 1); @given
      return; @given
    } @given
    for (int <<inner>> = 0; <<inner>> < N; <<inner>>++) {
      if (blocked[row][column]) continue; @blocked @reject
      if (<<inner>>Taken[<<inner>>] @reject
          || rising[row + column] @reject
          || falling[row - column + N]) { @reject
        continue; // <<attackedNote>> @reject
      }
      mark(row, column, true); @place
      place(<<outer>> + 1);
      mark(row, column, false); // <<backNote>> @remove
    }
  }

  static void show() {
    for (int row = 0; row < N - 1; row++) {
      System.out.print(queens[row] + ", ");
    }
    System.out.println(queens[N - 1]);
  }

  public static void main(String[] args) {
    for (int[] square : BLOCKED) blocked[square[0]][square[1]] = true; @blocked
    for (int[] square : GIVEN) { @given
      int row = square[0], column = square[1]; @given
      mark(row, column, true); @given
      fixed[<<outer>>] = true; @given
    } @given
    place(0);
  }
}
`,
};
