import { inBraces, type Template } from './template.ts';

export const go: Template = {
  commentMark: '//',
  square: inBraces,
  text: `
package main

import (
	"fmt"
	"slices" @blocked
)

const N = <<n>>

var given = [][2]int{<<given>>} @given
var fixed [N]bool @given
var blocked = [][2]int{<<blocked>>} @blocked
var queens [N]int // <<queensNote>>
var <<inner>>Taken [N]bool
var rising [2 * N]bool  // <<risingNote>>
var falling [2 * N]bool // <<fallingNote>>

func mark(row, column int, taken bool) {
	queens[row] = column
	<<inner>>Taken[<<inner>>] = taken
	rising[row+column] = taken
	falling[row-column+N] = taken
}

func place(<<outer>> int) {
	if <<outer>> == N { // <<fullNote>> @solution
		show() @solution
		return
	}
	if fixed[<<outer>>] { @given
		place(<<outer>> + 1) @given
		return @given
	} @given
	for <<inner>> := 0; <<inner>> < N; <<inner>>++ {
		if slices.Contains(blocked, [2]int{row, column}) { @blocked @reject
			continue @blocked
		} @blocked
		if <<inner>>Taken[<<inner>>] || @reject
			rising[row+column] || @reject
			falling[row-column+N] { @reject
			continue // <<attackedNote>> @reject
		}
		mark(row, column, true) @place
		place(<<outer>> + 1)
		mark(row, column, false) // <<backNote>> @remove
	}
}

func show() {
	for _, column := range queens[:N-1] {
		fmt.Print(column, ", ")
	}
	fmt.Println(queens[N-1])
}

func main() {
	for _, square := range given { @given
		row, column := square[0], square[1] @given
		mark(row, column, true) @given
		fixed[<<outer>>] = true @given
	} @given
	place(0)
}
`,
};
