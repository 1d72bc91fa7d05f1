package check

import "github.com/nqueens/nqueens/solver"

// These bugs show both in a program's boards and in its count.

func onlyDistinct() solver.Message {
	return solver.NewMessage("cause-distinct", "only the distinct solutions are there: turned and reflected boards are left out")
}

func onlyHalf() solver.Message {
	return solver.NewMessage("cause-mirror-half", "only one mirror half is there: the first queen stays on one side, and the mirror images are never added")
}

func noDiagonals() solver.Message {
	return solver.NewMessage("cause-no-diagonals", "the diagonals are never checked")
}

func noColumns() solver.Message {
	return solver.NewMessage("cause-no-columns", "the columns are never checked")
}

func onlyNeighbours() solver.Message {
	return solver.NewMessage("cause-only-neighbours", "a queen is checked only against the one in the row before it, not against all earlier ones")
}

func byReference() solver.Message {
	return solver.NewMessage("cause-by-reference",
		"solutions are stored by reference, so all are the same list, which the search goes on changing; store a copy")
}

// A pattern needs this many invalid boards: fewer share a kind of conflict by chance.
const (
	enoughForOneLine    = 3
	enoughForNeighbours = 6
)

// ruleCauses looks for a rule that the boards break again and again, while they keep the others.
func (c *collection) ruleCauses() []solver.Message {
	if c.allEqual() {
		return []solver.Message{byReference()}
	}
	if c.invalid < enoughForOneLine || c.incomplete > 0 || c.clashing[solver.Row] > 0 {
		return nil
	}
	rising, falling := c.clashing[solver.Rising] > 0, c.clashing[solver.Falling] > 0
	var causes []solver.Message
	switch {
	case rising && falling && !c.neighboursClash && c.invalid >= enoughForNeighbours:
		return []solver.Message{onlyNeighbours()}
	case rising && falling && c.invalid >= enoughForNeighbours:
		causes = append(causes, noDiagonals())
	case rising && !falling:
		causes = append(causes, solver.NewMessage("cause-no-rising",
			"one diagonal is never checked: the rising one, where row+column is equal"))
	case falling && !rising:
		causes = append(causes, solver.NewMessage("cause-no-falling",
			"one diagonal is never checked: the falling one, where row-column is equal"))
	}
	if c.clashing[solver.Column] >= enoughForOneLine {
		causes = append(causes, noColumns())
	}
	return causes
}
