package lanes

import (
	"context"
	"maps"
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// LaneOf returns each job's lane, in the form that [Batch.Check] takes.
func (a Assignment) LaneOf() map[string]string {
	lanes := make(map[string]string, len(a))
	for _, run := range a {
		lanes[run.Job] = run.Lane
	}
	return lanes
}

// Check explains, by the batch's own names, everything that is wrong with running
// each job on the lane given for it. It returns nothing for a sound assignment.
func (b Batch) Check(ctx context.Context, laneOf map[string]string) (faults []solver.Message, err error) {
	p, index, err := b.translate()
	if err != nil {
		return nil, err
	}
	board := slices.Repeat(solver.Board{-1}, p.N)
	for _, job := range slices.Sorted(maps.Keys(laneOf)) {
		square, err := index.square(job, laneOf[job])
		if err != nil {
			return nil, err
		}
		board[square.Row] = square.Column
	}

	for row, column := range board {
		if column < 0 {
			faults = append(faults, solver.NewMessage("lanes-unassigned", "{job} has no lane", "job", b.Jobs[row]))
		}
	}
	for _, pin := range b.Pins {
		if lane, assigned := laneOf[pin.Job]; assigned && lane != pin.Lane {
			faults = append(faults, solver.NewMessage("lanes-off-pin", "{job} runs on {lane}, but is pinned to {pinned}",
				"job", pin.Job, "lane", lane, "pinned", pin.Lane))
		}
	}
	for _, c := range b.Closures {
		if job := b.Jobs[c.Slot-1]; laneOf[job] == c.Lane {
			faults = append(faults, solver.NewMessage("lanes-closed", "{job} runs on {lane}, which is closed at slot {slot}",
				"job", job, "lane", c.Lane, "slot", c.Slot))
		}
	}
	conflicts, err := solver.Conflicts(ctx, p.N, board.Squares())
	for _, c := range conflicts {
		faults = append(faults, b.explain(c))
	}
	return faults, err
}

func (b Batch) explain(c solver.Conflict) solver.Message {
	jobA, jobB, laneA, laneB := b.Jobs[c.A.Row], b.Jobs[c.B.Row], b.Lanes[c.A.Column], b.Lanes[c.B.Column]
	if c.Line == solver.Column {
		return solver.NewMessage("lanes-shared", "{jobA} and {jobB} both run on {lane}", "jobA", jobA, "jobB", jobB, "lane", laneA)
	}
	return solver.NewMessage("lanes-contention",
		"{jobA} on {laneA} and {jobB} on {laneB} are {distance} apart in both slots and lanes, so they contend for one ledger lock",
		"jobA", jobA, "laneA", laneA, "jobB", jobB, "laneB", laneB, "distance", c.B.Row-c.A.Row)
}
