package main

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEstimate(t *testing.T) {
	const attacked = "Q...\n.Q..\n....\n....\n"
	const precision = "; it must be above 0 and at most 1, such as 0.01 or 1%\n"
	for name, c := range map[string]struct {
		line, input string
		want        outcome
	}{
		"a count says so":         {"estimate 8", "", outcome{out: "exactly 92\n"}},
		"a board":                 {"estimate --board -", ".Q..\n....\n....\n....\n", outcome{out: "exactly 1\n"}},
		"no solution":             {"estimate 3", "", outcome{out: "exactly 0\n"}},
		"no solution in JSON":     {"estimate 3 --json", "", outcome{out: `{"log10":null,"error":0}` + "\n"}},
		"no solution, and why":    {"estimate --board -", attacked, outcome{"exactly 0\n", "nqueens: the queens at (0, 0) and (1, 1) share a falling diagonal\n", statusDone}},
		"no board":                {"estimate", "", outcome{"", "nqueens: there is no board; give its size, such as 8, or --board FILE\n", statusTrouble}},
		"too large":               {"estimate 251", "", outcome{"", "nqueens: 251 rows have no queen; for an estimate it must be at most 250\n", statusTrouble}},
		"a precision of 0":        {"estimate 20 --precision 0", "", outcome{"", `nqueens: --precision is "0"` + precision, statusTrouble}},
		"a missing per cent sign": {"estimate 20 --precision 5", "", outcome{"", `nqueens: --precision is "5"` + precision, statusTrouble}},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, nqueens(t, c.line, c.input)) })
	}
}

func TestAnEstimateIsNotPrintedAsACount(t *testing.T) {
	assert.Regexp(t, `^about \d\.\d × 10\^7 \(± [\d.]+%\)\n$`, nqueens(t, "estimate 16 --precision 5%", "").out)
}

func TestOnlyTheSeedAndThePrecisionChangeAnEstimate(t *testing.T) {
	first := nqueens(t, "estimate 16 --json --seed 5 --precision 0.017", "")
	assert.Equal(t, first, nqueens(t, "estimate 16 --json --seed 5 --precision 1.7% --workers 1", ""))
	assert.NotEqual(t, first, nqueens(t, "estimate 16 --json --seed 6 --precision 0.017", ""))

	var result struct{ Log10, Error float64 }
	require.NoError(t, json.Unmarshal([]byte(first.out), &result))
	assert.LessOrEqual(t, result.Error, 0.017)
	assert.InEpsilon(t, 14_772_512, math.Pow(10, result.Log10), 3*result.Error)
}

func TestAnEstimateShowsItsProgressOnATerminal(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	var screen bytes.Buffer
	c := &console{out: io.Discard, watched: true, err: writerFunc(func(p []byte) (int, error) {
		if bytes.Contains(p, []byte("estimating")) && !bytes.Contains(p, []byte(" 0%")) {
			interrupt()
		}
		return screen.Write(p)
	})}
	assert.Equal(t, statusInterrupted, c.execute(ctx, []string{"estimate", "50", "--precision", "0.5%"}))
	assert.Regexp(t, `estimating +[1-9]\d*%[^\n]*\r +\r$`, screen.String())
}
