package notation

import (
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation/internal/classify"
	"github.com/nqueens/nqueens/solver/notation/internal/gather"
)

// An Answer is a board of a program's output, with what the text says of it.
type Answer struct {
	Position
	Format   Format          // of the board itself, not of its container: a list in JSON is a List
	OffBoard []solver.Square // queens past the edge, which the position leaves out
	Rows     int             // the number of rows in the text, if that is less than N; else 0
	Size     int             // the size that a title or the caller says it must have; 0 if neither does
	SizeLine int             // the line of that title
	Stage    Stage
}

// A Stage tells what a board is to the program that printed it.
type Stage int

// The stages.
const (
	Result   Stage = iota // it is given as an answer
	Step                  // it is a state of a search: "Step 3:", or one with "conflicts: 2" beside it
	Move                  // it is made of lines such as "Placed a queen at", which are steps only in a log
	Expected              // it stands under "Expected", as a judge prints it
)

func positionOf(b gather.Board) Position {
	return Position{N: b.N, Queens: b.Queens, Blocked: b.Blocked, Line: b.Line}
}

func answerOf(b gather.Board) Answer {
	a := Answer{Position: positionOf(b), Format: Format(b.Format), OffBoard: b.OffBoard, Rows: b.Rows, Size: b.Size, SizeLine: b.SizeLine}
	switch b.Stage {
	case classify.Step:
		a.Stage = Step
	case classify.Move:
		a.Stage = Move
	case classify.Expected:
		a.Stage = Expected
	}
	return a
}

// A Claim is a number of solutions that the text states: in a sentence or a table, alone, or as "no solution" or [].
type Claim struct {
	N      int // 0 if the text does not say
	Beside int // the size of the boards next to it; 0 if there are none
	Count  uint64
	Line   int
	// Distinct is set if the text says "distinct" or "unique", which people use both for all solutions and for
	// classes under turns and reflections. Classes is set if it clearly means the classes, as "fundamental" does.
	Distinct, Classes bool
	// Modest is set for "found 1 solution" and "unsat". Beside boards, these only tell where the search stopped.
	Modest bool
	// Doubtful is set if the number may not be a count at all, as in "The answer is 5".
	Doubtful bool
}
