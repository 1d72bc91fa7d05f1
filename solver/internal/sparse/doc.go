// Package sparse is a complete search for boards with few open squares.
//
// It deduces before it guesses, as package propagate does. A row or column with one open square
// takes its queen there, and one with none is a dead end. Otherwise the search tries a queen on a
// square, and closes the square if that fails (find.go).
//
// The idea is that with at most 512 open squares, all of them fit eight words. Each has a set of those
// that it attacks (layout.go), so a queen finds what she closes without walking her lines, and the search
// copies a position instead of undoing it (position.go). Only the open squares matter, so the board
// around them may be of any size. The line to branch on is the one whose queens would do most harm to
// the scarce lines, and most decisions look at no others (branch.go). Now and then a matching looks for
// rows with too few columns between them (crowds.go).
//
// It knows nothing of the sums of the diagonals, by which propagate settles boards that are short of central
// ones. Suits leaves those to propagate (suits.go).
//
// Sources: the restarts, and the blame that steers a deep search, are those of propagate, which names their sources.
//
// Costs: the worst case is exponential. On the hardest random boards, which have about seven open squares a
// row, a decision and the ten queens that it forces take a few microseconds. Memory is at most 200 KB
// beside the board. All arithmetic is on integers, so every platform takes the same steps.
package sparse
