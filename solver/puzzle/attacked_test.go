package puzzle

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

// picture draws queens as Q, blocked squares as #, and attacked squares as x.
func picture(p solver.Problem, attacked []solver.Square) []string {
	rows := make([]string, p.N)
	for i := range p.N * p.N {
		s, sign := solver.Square{Row: i / p.N, Column: i % p.N}, "."
		switch {
		case slices.Contains(attacked, s):
			sign = "x"
		case slices.Contains(p.Queens, s):
			sign = "Q"
		case slices.Contains(p.Blocked, s):
			sign = "#"
		}
		rows[s.Row] += sign
	}
	return rows
}

func TestAttackedSquares(t *testing.T) {
	for name, want := range map[string][]string{
		"an empty board":                 {"..", ".."},
		"one queen":                      {"xQxx", "xxx.", ".x.x", ".x.."},
		"a blocked square stops nothing": {"Q#xx", "xx..", "x.x.", "x..x"},
		"queens that attack one another": {"QxQx", "xxxx", "x.x.", "x.xx"},
	} {
		t.Run(name, func(t *testing.T) {
			p := solver.Problem{N: len(want)}
			for row, text := range want {
				for column, sign := range text {
					switch s := (solver.Square{Row: row, Column: column}); sign {
					case 'Q':
						p.Queens = append(p.Queens, s)
					case '#':
						p.Blocked = append(p.Blocked, s)
					}
				}
			}
			attacked, err := Attacked(p)
			require.NoError(t, err)
			assert.Equal(t, want, picture(p, attacked))
		})
	}
}

func TestAttackedRefusesBadBoards(t *testing.T) {
	_, err := Attacked(solver.Problem{N: MaxSize + 1})
	require.ErrorIs(t, err, solver.ErrTooLarge)
	_, err = Attacked(solver.Problem{N: 4, Queens: []solver.Square{{Row: 4}}})
	assert.ErrorIs(t, err, solver.ErrInvalidInput)
}
