package figure_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/figure"
	"github.com/nqueens/nqueens/solver/trace"
)

// The search is the one in every textbook: 26 squares tried, and four queens taken back.
func TestFourQueensHaveTwoDeadEnds(t *testing.T) {
	var story []string
	for _, frame := range frames(t, attributes{"n": "4", "strategy": "backtrack", "only": "dead-end remove solution"}) {
		p := read(t, frame.SVG)
		story = append(story, frame.Title.Text+": "+p.squares("queen")+" | "+p.squares("hatching")+p.squares("ghost"))
		assert.Equal(t, p.squares("queen"), spell(frame.Queens...))
	}
	assert.Equal(t, []string{
		"9. Dead end: 0,0 1,2 | 2,0 2,1 2,2 2,3",
		"17. Dead end: 0,0 1,3 2,1 | 3,0 3,1 3,2 3,3",
		"20. Take back: 0,0 | 1,3",
		"21. Take back:  | 0,0",
		"31. Solution: 0,1 1,3 2,0 3,2 | ",
	}, story)
}

func TestADeadEndSkipsTheRowsOfGivenQueens(t *testing.T) {
	p := read(t, frames(t, attributes{"n": "4", "queens": "1,2", "steps": "1-", "only": "dead-end"})[0].SVG)
	assert.Equal(t, "1,2", p.squares("given"))
	assert.Equal(t, "0,0", p.squares("queen"))
	assert.Equal(t, "2,0 2,1 2,2 2,3", p.squares("hatching"))
}

func TestARejectionShowsItsCause(t *testing.T) {
	all := frames(t, attributes{"n": "4", "steps": "2–4", "blocked": "1,2", "labels": "1,2=x"})
	attacked, blocked := read(t, all[1].SVG), read(t, all[2].SVG)
	assert.Equal(t, "1,1", attacked.squares("ghost"))
	assert.Equal(t, []string{"0,0-1,1"}, attacked.lines())
	assert.Equal(t, "1,2", blocked.squares("ghost"))
	assert.Empty(t, blocked.lines())
}

func TestRanges(t *testing.T) {
	for steps, want := range map[string]string{
		"0":         "0. Start",
		" 9 ":       "9. Dead end",
		"0 - 1":     "0. Start, 1. Place",
		"31-32":     "31. Solution, 32. Take back",
		"77-":       "77. Reject, 78. Take back",
		"78-100000": "78. Take back",
	} {
		p := read(t, document(t, attributes{"n": "4", "steps": steps}, "svg"))
		assert.Equal(t, want, strings.Join(p.texts("title"), ", "), steps)
	}
}

func TestAllNinetyTwoSolutionsFit(t *testing.T) {
	all, across, err := figure.Draw(t.Context(), described(t, attributes{"steps": "1-", "only": "solution"}))
	require.NoError(t, err)
	assert.Len(t, all, 92)
	assert.Equal(t, 6, across)
}

func TestRows(t *testing.T) {
	size := func(written attributes) [2]float64 {
		p := read(t, document(t, written, "svg"))
		return [2]float64{p.Width, p.Height}
	}
	assert.Equal(t, [2]float64{344, 344}, size(attributes{}))
	assert.Equal(t, [2]float64{292, 171.5}, size(attributes{"steps": "1-2"}))
	assert.Equal(t, [2]float64{572, 331}, size(attributes{"steps": "1-5"}))
	assert.Equal(t, [2]float64{712, 171.5}, size(attributes{"steps": "1-5", "across": "9"}))
}

func TestEveryStrategyDrawsTheStepsOfItsTrace(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range []struct {
		strategy solver.Strategy
		n, seeds int
	}{{solver.BruteForce, 4, 1}, {solver.Propagate, 6, 20}, {solver.MinConflicts, 6, 3}} {
		for seed := range uint64(c.seeds) {
			f := figure.Figure{N: c.n, Strategy: c.strategy, Seed: seed, Steps: &figure.Range{From: 1, To: 60}}
			all, _, err := figure.Draw(t.Context(), f)
			require.NoError(t, err)
			for step, err := range trace.Steps(t.Context(), solver.Problem{N: c.n}, &trace.Options{Strategy: c.strategy, Seed: seed, All: true}) {
				if require.NoError(t, err); step.Index == 60 {
					break
				}
				p := read(t, all[step.Index].SVG)
				require.Equal(t, "figure-step-"+string(step.Kind), all[step.Index].Title.Code)
				require.Equal(t, spell(step.Queens...), p.squares("queen"))
				require.Equal(t, spell(step.Open...), p.squares("open"))
				require.Equal(t, spell(step.Eliminated...), p.squares("closed"))
				require.Len(t, p.texts("label"), len(step.Scores))
				require.Equal(t, step.Conflicts > 0 || step.Attacker != nil, len(p.lines()) > 0)
				if step.Kind == trace.DeadEnd && step.Line != "" {
					require.Len(t, strings.Fields(p.squares("hatching")), c.n)
					require.Contains(t, p.squares("hatching"), spell(step.Square))
					seen[string(step.Line)] = true
				}
				seen[string(step.Kind)] = true
			}
		}
	}
	for _, kind := range []string{"discard", "eliminate", "row", "column", "weigh", "move", "solution"} {
		assert.True(t, seen[kind], kind)
	}
}

func TestAnAuthorsLabelOutranksAScore(t *testing.T) {
	all := frames(t, attributes{"n": "6", "strategy": "min-conflicts", "steps": "1-30", "only": "weigh", "labels": everySquare("=z")})
	assert.Equal(t, strings.Repeat("z", 36), strings.Join(read(t, all[0].SVG).texts("label"), ""))
}

func everySquare(suffix string) (words string) {
	for i := range 36 {
		words += " " + spell(solver.Square{Row: i / 6, Column: i % 6}) + suffix
	}
	return words
}

func TestAFilmstripCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := figure.Format(ctx, figure.Figure{N: 8, Strategy: solver.Backtrack}, "svg")
	assert.ErrorIs(t, err, context.Canceled)
}
