package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func ExampleNextHint() {
	hint, _ := NextHint(context.Background(), solver.Problem{N: 4}, []solver.Square{{Row: 0, Column: 1}})
	fmt.Println(hint.Reasons[0].Text, hint.Square)
	// Output: row 1 has one safe square left {1 3}
}

// play follows the hints to the end, and returns the board and the strongest grade of their reasons.
func play(t *testing.T, p solver.Problem) (queens []solver.Square, grade Grade) {
	grade = Easy
	for {
		hint, err := NextHint(t.Context(), p, queens)
		require.NoError(t, err)
		if hint == nil {
			return slices.Concat(p.Queens, queens), grade
		}
		require.False(t, hint.Remove)
		for _, reason := range hint.Reasons {
			require.NotContains(t, reason.RuledOut, hint.Square)
			switch code := reason.Code; {
			case strings.HasPrefix(code, "hint-choice"):
				grade = "guess"
			case strings.HasPrefix(code, "hint-leads-nowhere") && grade != "guess":
				grade = Hard
			case strings.HasPrefix(code, "hint-attacks-line") && grade == Easy:
				grade = Medium
			}
		}
		queens = append(queens, hint.Square)
	}
}

func TestPuzzlesHaveOneSolutionAndTheirGrade(t *testing.T) {
	for n := MinSize; n <= 12; n++ {
		for _, grade := range []Grade{Easy, Medium, Hard} {
			for seed := range uint64(3) {
				p, err := New(t.Context(), n, grade, seed)
				require.NoError(t, err)
				var solutions []solver.Board
				for board, err := range solver.Solutions(t.Context(), p, nil) {
					require.NoError(t, err)
					solutions = append(solutions, board)
				}
				require.Len(t, solutions, 1, "%v", p)
				queens, needed := play(t, p)
				require.ElementsMatch(t, solutions[0].Squares(), queens)
				require.Equal(t, grade, needed, "%v", p)
			}
		}
	}
}

func TestHintsFinishOpenBoards(t *testing.T) {
	for _, p := range []solver.Problem{{N: 1}, {N: 8}, {N: MaxSize}, Nauck()} {
		queens, _ := play(t, p)
		conflicts, err := solver.Conflicts(t.Context(), p.N, queens)
		require.NoError(t, err)
		assert.Len(t, queens, p.N)
		assert.Empty(t, conflicts)
	}
	queens, _ := play(t, solver.Problem{N: 3})
	assert.Empty(t, queens)
}

func TestAHintTakesBackTheFirstMistake(t *testing.T) {
	good, corner := solver.Square{Row: 0, Column: 1}, solver.Square{Row: 3, Column: 3}
	for code, placed := range map[string][]solver.Square{
		"hint-dead-end":   {good, corner, {Row: 2, Column: 0}},
		"conflict-column": {good, {Row: 3, Column: 1}},
	} {
		hint, err := NextHint(t.Context(), solver.Problem{N: 4}, placed)
		require.NoError(t, err)
		assert.Equal(t, []any{true, placed[1], code}, []any{hint.Remove, hint.Square, hint.Reasons[0].Code})
	}
}

func TestEachDayHasItsOwnPuzzle(t *testing.T) {
	daily := func(day, hour int) (solver.Problem, Grade) {
		p, grade, err := Daily(t.Context(), time.Date(2026, time.December, day, hour, 0, 0, 0, time.UTC))
		require.NoError(t, err)
		return p, grade
	}
	morning, grade := daily(21, 1)
	evening, _ := daily(21, 23)
	next, _ := daily(22, 1)
	assert.Equal(t, Easy, grade)
	assert.Equal(t, morning, evening)
	assert.NotEqual(t, morning, next)
}

func TestBadInputIsNamed(t *testing.T) {
	_, err := New(t.Context(), 8, "evil", 0)
	assert.EqualError(t, err, `grade is "evil"; it must be one of easy, medium, hard`)
	_, err = New(t.Context(), 5, Easy, 0)
	assert.EqualError(t, err, "n is 5; here it must be from 6 to 16")
	_, err = NextHint(t.Context(), solver.Problem{N: 17}, nil)
	assert.ErrorIs(t, err, solver.ErrTooLarge)
	_, err = NextHint(t.Context(), solver.Problem{N: 4}, []solver.Square{{Row: 4}})
	assert.ErrorIs(t, err, solver.ErrInvalidInput)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = New(ctx, 8, Easy, 0)
	assert.ErrorIs(t, err, context.Canceled)
}
