package figure

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// filmstrip runs the search, and returns a board for each step that the figure asks for.
func filmstrip(ctx context.Context, f *Figure) ([]*board, error) {
	strategy, err := solver.ParseStrategy(string(cmp.Or(f.Strategy, solver.Auto)))
	if err != nil || strategy == solver.Construct {
		return nil, badChoice("strategy", string(f.Strategy), []solver.Strategy{solver.Backtrack, solver.BruteForce, solver.Propagate, solver.MinConflicts})
	}
	if strategy == solver.Auto {
		strategy = solver.Backtrack
	}
	if f.Seed != 0 && strategy != solver.Propagate && strategy != solver.MinConflicts {
		return nil, invalid("figure-needless-seed", "seed is for propagate and min-conflicts; {value} makes no random choice", "value", string(strategy))
	}
	// The search reports a cancellation.
	if attacks, _ := solver.Conflicts(ctx, f.N, sortedSet(f.Queens)); len(attacks) > 0 {
		return nil, invalid("figure-attacking-queens", "the queens on {one} and {other} attack each other, so a filmstrip's search cannot start from them",
			"one", f.bothNames(attacks[0].A), "other", f.bothNames(attacks[0].B))
	}
	steps, err := chosenSteps(ctx, f, strategy)
	if err != nil {
		return nil, err
	}
	boards := make([]*board, len(steps))
	for i, step := range steps {
		boards[i] = boardAt(f, step)
		// Local search is about its conflicts, so it always shows them.
		err = cmp.Or(err, boards[i].markAttacks(ctx, f.Attacked, strategy == solver.MinConflicts || f.Conflicts))
	}
	return boards, err
}

func chosenSteps(ctx context.Context, f *Figure, strategy solver.Strategy) (chosen []trace.Step, err error) {
	span := *cmp.Or(f.Steps, &Range{1, MaxStep})
	if span.From == 0 {
		chosen = append(chosen, trace.Step{Index: -1})
	}
	most, taken := min(MaxFrames, MaxSquares/(f.N*f.N)), 0
	problem := solver.Problem{N: f.N, Queens: f.Queens, Blocked: f.Blocked}
	for step, err := range trace.Steps(ctx, problem, &trace.Options{Strategy: strategy, All: f.Steps != nil, Seed: f.Seed}) {
		if err != nil {
			return nil, err
		}
		if taken == MaxStep {
			return nil, tooLarge("figure-long-search", "the search takes more than {limit} steps; give steps an earlier end", "limit", MaxStep)
		}
		if taken++; taken > span.To {
			break
		}
		if strategy == solver.Backtrack && step.Kind == trace.Remove && step.Reason == trace.NoSafeSquare {
			step = asDeadEnd(step)
		}
		if taken < span.From || len(f.Only) > 0 && !slices.Contains(f.Only, step.Kind) {
			continue
		}
		if chosen = append(chosen, step); len(chosen) > most {
			return nil, tooLarge("figure-frames", "the filmstrip passes {limit} boards at step {step}; choose fewer with steps or only",
				"limit", most, "step", taken)
		}
	}
	switch {
	case len(chosen) > 0:
		return chosen, nil
	case taken < span.From:
		return nil, invalid("figure-past-the-end", "steps starts at {value}, but the search ends at step {step}", "value", span.From, "step", taken)
	default:
		return nil, invalid("figure-no-frames", "none of these steps is of a kind that only names; there is nothing to draw")
	}
}

// asDeadEnd puts back the queen whom backtracking lifts, to show the row that she leaves without a square.
func asDeadEnd(step trace.Step) trace.Step {
	step.Queens = sortedSet(append(step.Queens, step.Square))
	row := 0
	for row < len(step.Queens) && step.Queens[row].Row == row {
		row++
	}
	step.Kind, step.Line, step.Square = trace.DeadEnd, solver.Row, solver.Square{Row: row}
	return step
}

func boardAt(f *Figure, step trace.Step) *board {
	b := newBoard(f)
	b.title, b.given = title(step), sortedSet(f.Queens)
	b.queens = slices.DeleteFunc(step.Queens, func(s solver.Square) bool { return slices.Contains(b.given, s) })
	b.open, b.closed = step.Open, step.Eliminated
	switch step.Kind {
	case trace.Reject:
		b.at, b.ghost = &step.Square, rejected
	case trace.Remove:
		b.at, b.ghost = &step.Square, lifted
	case trace.Place, trace.Discard, trace.Weigh, trace.Move:
		b.at = &step.Square
	case trace.DeadEnd:
		b.starved = lineThrough(step.Square, step.Line, f.N)
	}
	if step.Attacker != nil && (step.Kind != trace.Discard || !f.Conflicts) {
		b.conflicts = []solver.Conflict{{A: *step.Attacker, B: step.Square}}
	}
	for _, score := range step.Scores {
		if !slices.ContainsFunc(f.Labels, func(l Label) bool { return l.Square == score.Square }) {
			b.labels = append(b.labels, Label{score.Square, strconv.Itoa(score.Conflicts)})
		}
	}
	return b
}

// lineThrough returns a row or a column, and nothing for a dead end that no one line explains.
func lineThrough(s solver.Square, line solver.Line, n int) (squares []solver.Square) {
	for i := range n {
		switch line {
		case solver.Row:
			squares = append(squares, solver.Square{Row: s.Row, Column: i})
		case solver.Column:
			squares = append(squares, solver.Square{Row: i, Column: s.Column})
		}
	}
	return squares
}

func title(step trace.Step) solver.Message {
	words := map[trace.Kind]string{
		"": "Start", trace.Place: "Place", trace.Reject: "Reject", trace.Remove: "Take back", trace.DeadEnd: "Dead end",
		trace.Solution: "Solution", trace.Discard: "Discard", trace.Eliminate: "Rule out", trace.Weigh: "Weigh", trace.Move: "Move",
	}
	return solver.NewMessage("figure-step-"+string(cmp.Or(step.Kind, "start")), "{step}. "+words[step.Kind], "step", step.Index+1)
}
