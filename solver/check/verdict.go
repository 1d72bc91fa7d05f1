package check

import (
	"context"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/published"
)

// An outcome is what the verdict has to weigh beside the boards.
type outcome struct {
	complete            bool // with Options.All
	counts, wrongCounts int
	claimsSolutions     bool // whether one of them is more than 0
	countsN             bool // whether one of them, or a number that may be one, is for the option N
	steps               int
}

func (c *checker) verdict(ctx context.Context, o outcome) (solver.Message, error) {
	r := &c.report
	switch invalid := r.Boards - r.Valid; {
	case invalid > 0 && r.Boards == 1 && o.steps > 0:
		return solver.NewMessage("check-log-invalid", "wrong: the search ends on a board that is no solution"), nil
	case invalid > 0 && r.Boards == 1:
		return solver.NewMessage("check-one-invalid", "wrong: the board is no solution"), nil
	case invalid > 0:
		return solver.NewMessage("check-some-invalid", "wrong: invalid boards, {invalid} of {boards}", "invalid", invalid, "boards", r.Boards), nil
	case !o.complete:
		return solver.NewMessage("check-incomplete", "wrong: every board is valid, but they are not each solution once"), nil
	case o.wrongCounts > 0:
		return solver.NewMessage("check-count-fails", "wrong: a count does not hold"), nil
	case r.Boards == 0 && c.N > 0 && !o.countsN:
		return solver.NewMessage("check-other-size", "wrong: the text has no board and no count for n={n}", "n", c.N), nil
	}
	r.OK = true
	return c.pass(ctx, o)
}

// pass says what a right text covers.
func (c *checker) pass(ctx context.Context, o outcome) (solver.Message, error) {
	r := &c.report
	if r.Partial = c.All && r.Boards == 0 && o.claimsSolutions; r.Partial {
		c.find("check-no-boards", "only the count was checked, since the text lists no boards")
	}
	switch {
	case r.Boards == 0 && o.counts == 1:
		return solver.NewMessage("check-count-holds", "correct: the count holds"), nil
	case r.Boards == 0:
		return solver.NewMessage("check-counts-hold", "correct: all {counts} counts hold", "counts", o.counts), nil
	case c.All:
		return solver.NewMessage("check-complete", "correct: every solution once, {boards} in all", "boards", r.Boards), nil
	case r.Boards == 1 && o.steps > 0:
		r.Partial = true
		return solver.NewMessage("check-log-valid", "correct: the search ends on a solution; its earlier steps were not checked"), nil
	case r.Boards == 1:
		return solver.NewMessage("check-one-valid", "correct: the board is a solution"), nil
	}
	return c.coverage(ctx)
}

// coverage compares valid boards with those that exist. In its message, exist is 0 if they are all there,
// and unknown if nobody knows how many there are.
func (c *checker) coverage(ctx context.Context) (solver.Message, error) {
	r := &c.report
	var different, repeats, exist uint64
	allKnown := true
	for _, boards := range c.sizes {
		count, known, err := quickCount(ctx, boards.problem)
		if err != nil {
			return solver.Message{}, err
		}
		different, repeats = different+uint64(boards.boards)-boards.duplicates, repeats+boards.duplicates
		exist, allKnown = exist+count, allKnown && known && boards.isExact()
		c.findRepeats(boards)
	}
	template, existing := "correct: all {boards} boards are solutions", any(exist)
	switch {
	case !allKnown:
		template, existing = template+", but others may exist", "unknown"
	case different < exist:
		template += ", but they are only {different} of the {exist} that exist"
	default:
		existing = 0
	}
	switch {
	case repeats == 1:
		template += "; 1 is a repeat"
	case repeats > 1:
		template += "; {repeats} are repeats"
	}
	r.Partial = existing != 0 || repeats > 0
	return solver.NewMessage("check-all-valid", template, "boards", r.Boards, "different", different, "exist", existing, "repeats", repeats), nil
}

// quickCount knows the count of an empty board from its publication, and works out that of a small blocked one.
func quickCount(ctx context.Context, p solver.Problem) (count uint64, known bool, err error) {
	const largestBlocked = 12
	if len(p.Blocked) == 0 {
		count, known = published.All(p.N)
	} else if p.N <= largestBlocked {
		return countOf(ctx, p, false)
	}
	return count, known, nil
}

// oddSize asks about one board whose size is not that of the others, since it may be one of them, damaged.
func (c *checker) oddSize() error {
	for _, others := range c.sizes {
		if others.boards < 2 || 2*others.boards < c.report.Boards {
			continue
		}
		for i, odd := range c.sizes {
			// A program that goes through the sizes starts with the one board of n=1.
			if odd.boards > 1 || odd.first.Size > 0 || odd.problem.N == 1 && i == 0 && odd.first.Format == others.first.Format {
				continue
			}
			return solver.NewError(solver.ErrAmbiguous, "check-odd-size",
				`line {line}: this board is {size}×{size}, and most others are {n}×{n}; if that is meant, write "n={size}" above it and "n={n}" above them`,
				"line", odd.first.Line, "size", odd.problem.N, "n", others.problem.N)
		}
	}
	return nil
}
