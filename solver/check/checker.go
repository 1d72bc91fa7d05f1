package check

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// keptRows bounds the rows of all the boards in each list of a report.
const keptRows = 1 << 21

// A checker builds a report from a stream of boards.
type checker struct {
	Options
	report                 Report
	sizes                  []*collection // in order of first appearance
	bySize                 map[int]*collection
	shownRows, invalidRows int
}

func (c *checker) add(ctx context.Context, position notation.Position) error {
	r := &c.report
	r.Boards++
	board, err := examine(ctx, position, r.Boards, c.N)
	if err != nil {
		return err
	}
	keep(&r.Shown, &c.shownRows, board)
	if board.Valid() {
		r.Valid++
	} else {
		keep(&r.Invalid, &c.invalidRows, board)
	}
	if c.bySize[position.N] == nil {
		if c.bySize == nil {
			c.bySize = map[int]*collection{}
		}
		c.bySize[position.N] = newCollection(position, c.All)
		c.sizes = append(c.sizes, c.bySize[position.N])
	}
	c.bySize[position.N].add(board)
	return nil
}

func keep(list *[]Board, rows *int, board Board) {
	if len(*list) < MaxKept && *rows < keptRows {
		*list, *rows = append(*list, board), *rows+board.N
	}
}

func (c *checker) conclude(ctx context.Context, summary notation.Summary) error {
	r := &c.report
	r.Reading = summary.Messages
	if r.Boards == 0 && summary.EmptyLists > 1 {
		r.Verdict = solver.NewMessage("check-empty-lists", "wrong: all {lists} lists are empty", "lists", summary.EmptyLists)
		r.Causes = []solver.Message{byReference()}
		return nil
	}

	complete := true
	for _, boards := range c.sizes {
		c.blame(boards.ruleCauses()...)
		if c.All {
			set, err := c.judgeSet(ctx, boards)
			if err != nil {
				return err
			}
			r.Sets = append(r.Sets, set)
			complete = complete && set.Complete && set.Duplicates == 0
		}
	}
	wrongCounts, err := c.judgeTotals(ctx, summary.Totals)
	// Beside boards that need not be all, a number may be anything, so it is remarked on and no more.
	countsHold := wrongCounts == 0 || r.Boards > 0 && !c.All
	r.OK = r.Valid == r.Boards && complete && countsHold
	r.Verdict = c.verdict(complete, countsHold, len(summary.Totals))
	return err
}

func (c *checker) verdict(complete, countsHold bool, counts int) solver.Message {
	r := &c.report
	switch invalid := r.Boards - r.Valid; {
	case invalid > 0 && r.Boards == 1:
		return solver.NewMessage("check-one-invalid", "wrong: the board is no solution")
	case invalid > 0:
		return solver.NewMessage("check-some-invalid", "wrong: invalid boards, {invalid} of {boards}", "invalid", invalid, "boards", r.Boards)
	case !complete:
		return solver.NewMessage("check-incomplete", "wrong: every board is valid, but they are not each solution once")
	case !countsHold:
		return solver.NewMessage("check-count-fails", "wrong: a count does not hold")
	case r.Boards == 0 && counts == 1:
		return solver.NewMessage("check-count-holds", "correct: the count holds")
	case r.Boards == 0:
		return solver.NewMessage("check-counts-hold", "correct: all {counts} counts hold", "counts", counts)
	case c.All:
		return solver.NewMessage("check-complete", "correct: every solution once, {boards} in all", "boards", r.Boards)
	case r.Boards == 1:
		return solver.NewMessage("check-one-valid", "correct: the board is a solution")
	default:
		return solver.NewMessage("check-all-valid", "correct: all {boards} boards are solutions", "boards", r.Boards)
	}
}

func (c *checker) find(code, template string, namesAndValues ...any) {
	c.report.Findings = append(c.report.Findings, solver.NewMessage(code, template, namesAndValues...))
}

// blame adds causes, each kind once: one bug shows at every size.
func (c *checker) blame(causes ...solver.Message) {
	for _, cause := range causes {
		if !slices.ContainsFunc(c.report.Causes, func(m solver.Message) bool { return m.Code == cause.Code }) {
			c.report.Causes = append(c.report.Causes, cause)
		}
	}
}
