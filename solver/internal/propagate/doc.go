// Package propagate is a complete search for boards with given queens and blocked squares.
//
// The idea is to deduce before guessing. A queen closes every square that she attacks
// (board.go). A row or column with one open square takes its queen there, and one with
// none is a dead end. The sums and the sums of squares of the diagonals in use are known in
// advance, which closes some diagonals and makes others need a queen (moments.go). When
// nothing more follows, the search takes the line with the fewest open squares for the
// dead ends that it has caused, and tries a queen there; if that fails, it closes the
// square and chooses afresh (tree.go). Now and then it looks for rows that share too few
// columns, which no such step would notice (crowds.go).
//
// Three searches steer that tree. New picks its line by looking ahead once few squares are
// open (lookahead.go), tries the square that attacks the fewest others, and restarts when it
// is stuck too deep to finish. NewLister goes in lexicographic order, and asks the first
// whether a prefix is alive. NewWalker visits a share of the tree, for counting.
//
// Sources: the weights are the dom/wdeg of Boussemart, Hemery, Lecoutre and Sais, "Boosting
// systematic search by weighting constraints" (2004). Restarts follow Gomes, Selman and
// Kautz, "Boosting combinatorial search through randomization" (1998), and Estimate follows
// Knuth, "Estimating the efficiency of backtrack programs" (1975).
//
// Costs: completing a board is NP-complete (Gent, Jefferson and Nightingale, 2017), so the
// worst case is exponential. With n rows left after grid.Squeeze, a node takes O(n) time, and a
// branch from the root to a solution O(n²).
// Memory is about five bytes an open square. Nothing recurses, and all the state of a
// search is numbers and slices of them.
package propagate

// MaxSize is the largest grid that the searches take. A larger board must be squeezed to its free rows.
const MaxSize = 2048

// Up to this size, checkpoints and shards were made before boards were squeezed. So that they
// still fit together, squeezing such a board changes neither its forks nor its Estimate.
const frozenSize = 1024
