package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/figure"
)

func TestFigureDrawsWhatTheLibraryDoes(t *testing.T) {
	for name, c := range map[string]struct {
		line, input, format string
		attributes          map[string]string
	}{
		"repeated lists and switches": {
			"figure 4 --queens 0,0 --queens b3 --conflicts --attacked=false --caption Clash", "", "svg",
			map[string]string{"n": "4", "queens": "0,0 1,1", "conflicts": "", "caption": "Clash"},
		},
		"a file's illegal board, with more on it": {
			"figure --board - --blocked 3,3 --monochrome --to tikz", "Q Q . .\n. . * .\n. . . .\n. . . .\n", "tikz",
			map[string]string{"n": "4", "queens": "0,0 0,1", "blocked": "1,2 3,3", "monochrome": ""},
		},
		"a filmstrip": {
			"figure 6 --strategy propagate --seed 2 --steps 1-9 --only place --across 2 --to latex", "", "latex",
			map[string]string{"n": "6", "strategy": "propagate", "seed": "2", "steps": "1-9", "only": "place", "across": "2"},
		},
	} {
		f, err := figure.Parse(c.attributes)
		require.NoError(t, err)
		want, err := figure.Format(t.Context(), f, c.format)
		require.NoError(t, err)
		assert.Equal(t, outcome{out: want}, nqueens(t, c.line, c.input), name)
	}
}

func TestFigureHasAFlagForEachAttribute(t *testing.T) {
	flags := new(console).figureCommand().Flags()
	for _, name := range figure.Attributes() {
		assert.Equal(t, name != "n", flags.Lookup(name) != nil, name)
	}
}

func TestFigureRefusals(t *testing.T) {
	for line, want := range map[string]string{
		"figure":                "there is no board",
		"figure 4 --queens 1;2": `queens has "1;2"`,
		"figure 4 --to png":     "it must be one of svg, tikz, latex",
	} {
		got := nqueens(t, line, "")
		assert.Contains(t, got.err, want, line)
		assert.Equal(t, outcome{err: got.err, status: 2}, got, line)
	}
}
