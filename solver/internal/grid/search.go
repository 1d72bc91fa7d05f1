package grid

// A Status says why a search returned.
type Status int

const (
	// Paused means that the budget is spent; run the search again to go on.
	Paused Status = iota
	// Found means that Board holds a solution; run the search again for the next.
	Found
	// Exhausted means that there is no further solution.
	Exhausted
	// GaveUp means that an incomplete search ended without an answer.
	GaveUp
)

// Slice is the budget that keeps one Run of any search within a few milliseconds.
const Slice = 1 << 16

// A Search is a resumable state machine that finds solutions one after another.
type Search interface {
	// Run does about budget steps of a few nanoseconds each, or fewer if the search ends or finds a solution.
	Run(budget int) Status
	// Board returns the solution just found. The next Run overwrites it.
	Board() []int
	// Work returns what the search has done so far.
	Work() Work
}

// Work counts the effort of a search. Each engine fills the counters that apply to it.
type Work struct {
	Boards  uint64 // whole boards built and checked
	Tries   uint64 // squares considered for a queen
	Placed  uint64 // queens put down
	Removed uint64 // queens taken back
}
