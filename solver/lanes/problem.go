package lanes

import (
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver"
)

// Problem returns the batch as a board, or an error that names what is wrong with it.
func (b Batch) Problem() (solver.Problem, error) {
	p, _, err := b.translate()
	return p, err
}

// names gives the row of each job and the column of each lane.
type names struct{ jobs, lanes map[string]int }

func (b Batch) translate() (p solver.Problem, index names, err error) {
	if index, err = b.index(); err != nil {
		return p, index, err
	}
	p.N = len(b.Jobs)
	closed := map[solver.Square]bool{}
	for _, c := range b.Closures {
		if c.Slot < 1 || c.Slot > p.N {
			return p, index, invalid("lanes-slot-out-of-range", "slot is {value}; it must be from 1 to {limit}", "value", c.Slot, "limit", p.N)
		}
		square, err := index.square(b.Jobs[c.Slot-1], c.Lane)
		if err != nil {
			return p, index, err
		}
		p.Blocked, closed[square] = append(p.Blocked, square), true
	}
	for _, pin := range b.Pins {
		square, err := index.square(pin.Job, pin.Lane)
		if err != nil {
			return p, index, err
		}
		if closed[square] {
			return p, index, invalid("lanes-pin-on-closure", "{job} is pinned to {lane}, which is closed at its slot, {slot}; the pin or the closure must go",
				"job", pin.Job, "lane", pin.Lane, "slot", square.Row+1)
		}
		p.Queens = append(p.Queens, square)
	}
	return p, index, nil
}

func (b Batch) index() (index names, err error) {
	if err := checkJobCount(len(b.Jobs)); err != nil {
		return index, err
	}
	if len(b.Lanes) != len(b.Jobs) {
		return index, invalid("lanes-count-differs", "the number of lanes is {value}; it must equal the number of jobs, {jobs}", "value", len(b.Lanes), "jobs", len(b.Jobs))
	}
	if index.jobs, err = positions("job", b.Jobs); err == nil {
		index.lanes, err = positions("lane", b.Lanes)
	}
	return index, err
}

func checkJobCount(n int) error {
	if n >= 1 && n <= MaxJobs {
		return nil
	}
	kind := solver.ErrInvalidInput
	if n > MaxJobs {
		kind = solver.ErrTooLarge
	}
	return solver.NewError(kind, "lanes-job-count", "the number of jobs is {value}; it must be from 1 to {limit}", "value", n, "limit", MaxJobs)
}

func positions(what string, list []string) (map[string]int, error) {
	found := make(map[string]int, len(list))
	for i, name := range list {
		if strings.TrimSpace(name) == "" {
			return nil, invalid("lanes-unnamed-"+what, what+" number {number} has no name; it must have one", "number", i+1)
		}
		if _, repeated := found[name]; repeated {
			return nil, invalid("lanes-repeated-"+what, "two "+what+"s are named {name}; each must have its own name", "name", strconv.Quote(name))
		}
		found[name] = i
	}
	return found, nil
}

func (n names) square(job, lane string) (solver.Square, error) {
	row, known := n.jobs[job]
	if !known {
		return solver.Square{}, invalid("lanes-unknown-job", "job is {name}; it must be one of the batch's jobs", "name", strconv.Quote(job))
	}
	column, known := n.lanes[lane]
	if !known {
		return solver.Square{}, invalid("lanes-unknown-lane", "lane is {name}; it must be one of the batch's lanes", "name", strconv.Quote(lane))
	}
	return solver.Square{Row: row, Column: column}, nil
}

func invalid(code, template string, namesAndValues ...any) error {
	return solver.NewError(solver.ErrInvalidInput, code, template, namesAndValues...)
}
