package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func TestABareSizeListsEverySolutionInOrder(t *testing.T) {
	for n, solutions := range map[int]int{8: 92, 10: 724} {
		var want []string
		for board, err := range solver.Solutions(t.Context(), solver.Problem{N: n}, &solver.ListOptions{Strategy: solver.Backtrack}) {
			require.NoError(t, err)
			want = append(want, strings.Join(each(board, func(c int) string { return fmt.Sprint(c) }), ", ")+"\n")
		}
		require.Len(t, want, solutions)
		require.True(t, slices.IsSorted(want))
		assert.Equal(t, outcome{out: strings.Join(want, "")}, nqueens(t, fmt.Sprint(n), ""))
	}
}

const (
	blockedCorner = ".*..\n....\n....\n....\n"
	attacking     = "Q...\n.Q..\n....\n....\n"
)

func TestAnswers(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{"1", "", "0\n"},
		{"list 4", "", "1, 3, 0, 2\n2, 0, 3, 1\n"},
		{"4 --distinct --to csv", "", "1,3,0,2\n"},
		{"list 8 --from 1 --limit 2", "", "0, 5, 7, 2, 6, 3, 1, 4\n0, 6, 3, 5, 7, 1, 4, 2\n"},
		{"list --board -", blockedCorner, "2, 0, 3, 1\n"},
		{"solve 4 --board - --to matrix", blockedCorner, "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n"},
		{"solve 8", "", "0, 4, 7, 5, 2, 6, 1, 3\n"},
		{"count 010", "", "724\n"},
		{"count 3", "", "0\n"},
		{"count 8 --distinct --workers 1 --strategy backtrack", "", "12\n"},
		{"count --board -", blockedCorner, "1\n"},
		{"count --board -", strings.Repeat("......\r\n", 6), "4\n"},
		{"count --board -", ".*..\n...*\n*...\n..*.\n", "1\n"},
		{"count --board -", "-1, -1, -1, 3, 1, -1, -1, -1", "2\n"},
	} {
		t.Run(c.line, func(t *testing.T) { assert.Equal(t, outcome{out: c.want}, nqueens(t, c.line, c.input)) })
	}
}

func TestASeedGivesTheLibrarysBoard(t *testing.T) {
	result, err := solver.Solve(t.Context(), solver.Problem{N: 30}, &solver.SolveOptions{Seed: new(uint64(7))})
	require.NoError(t, err)
	assert.Equal(t, fmt.Sprint(result.Board), "["+strings.NewReplacer(",", "", "\n", "]").Replace(nqueens(t, "solve 30 --seed 7", "").out))
}

func TestStats(t *testing.T) {
	for line, want := range map[string]string{
		"8 --strategy brute-force":     "solutions: 92\nboards checked: 16777216\n",
		"8 --strategy backtrack":       "squares tried: 15720\nqueens placed: 2056\nqueens removed: 2056\n",
		"list 10 --strategy backtrack": "squares tried: 348150\nqueens placed: 35538\n",
		"solve 8 --strategy backtrack": "solutions: 1\nsquares tried: 876\nqueens placed: 113\nqueens removed: 105\n",
	} {
		got := nqueens(t, line+" --stats", "")
		assert.Contains(t, got.err, want, line)
		assert.NotContains(t, got.out, ":", line)
	}
}

func TestFailuresAreExplained(t *testing.T) {
	inFolder(t, nil)
	for _, c := range []struct {
		line, input string
		status      int
		want        string
	}{
		{"3", "", statusNo, "no solution for n=3"},
		{"solve 2", "", statusNo, "no solution for n=2"},
		{"list 8 --from 92", "", statusNo, "no solution after the first 92"},
		{"solve --board -", ".**.\n....\n....\n....\n", statusNo, "no solution for this board"},
		{"solve --board -", attacking, statusNo, "(0, 0) and (1, 1)"},
		{"list --board - --from 1", attacking, statusNo, "(0, 0) and (1, 1)"},
		{"solve --board - --strategy construct", ".**.\n....\n....\n....\n", statusUndetermined, "may still be a solution"},

		{"0", "", statusTrouble, "n is 0; it must be a whole number of at least 1"},
		{"-1", "", statusTrouble, "n is -1; it must be"},
		{"count -12", "", statusTrouble, "n is -12; it must be"},
		{"8.5", "", statusTrouble, "n is 8.5; it must be"},
		{"solve eight", "", statusTrouble, `n is "eight"; it must be`},
		{"count 99999999999999999999", "", statusTrouble, "it must be at most"},
		{"count 40", "", statusTrouble, `n is 40; it must be at most 27 to count with auto; "nqueens estimate" tells`},
		{"count 28", "", statusTrouble, "but n=28 can be counted in shards"},
		{"count 28 --shard 1/2 --strategy backtrack", "", statusTrouble, "at most 18 to count with backtrack\n"},
		{"solve 99 --strategy brute-force", "", statusTrouble, "n is 99; it must be at most"},
		{"8 --strategy min-conflicts", "", statusTrouble, "finds only one solution"},
		{"cuont 8", "", statusTrouble, "did you mean count?"},
		{"xyzzy", "", statusTrouble, "neither a command nor a whole number"},
		{"8 9", "", statusTrouble, `"9" is one argument too many`},
		{"count", "", statusTrouble, "give its size"},
		{"--distinct", "", statusTrouble, "give its size"},
		{"count 8 --fast", "", statusTrouble, `unknown flag: --fast; see "nqueens count --help"`},
		{"8 --distinct=maybe", "", statusTrouble, "--distinct"},
		{"count 8 --workers 0", "", statusTrouble, "--workers is 0; it must be"},
		{"8 --limit -1", "", statusTrouble, "--limit is -1; it must be"},
		{"8 --strategy luck", "", statusTrouble, "backtrack"},
		{"8 --to gif", "", statusTrouble, "algebraic"},
		{"8 --to dimacs", "", statusTrouble, "holds one problem"},
		{"count 5 --board -", blockedCorner, statusTrouble, "n is 5, but the board in standard input is 4×4"},
		{"count --board -", "1 3 0 2\n2 0 3 1\n", statusTrouble, "a second board starts on line 2"},
		{"count --board -", "", statusTrouble, "standard input: no board"},
		{"count --board absent", "", statusTrouble, "nqueens: absent: no such file"},
		{"convert -", "", statusTrouble, "--to FORMAT"},
		{"convert - --to grid", "", statusTrouble, "standard input: no board"},
		{"convert - --to grid --base 2", "", statusTrouble, "it must be 0 or 1"},
		{"convert - --to grid --order up", "", statusTrouble, "it must be rows or columns"},
		{"convert - --to list", "1 2 3 1", statusTrouble, "--base"},
		{"check", "", statusTrouble, "at least one FILE"},
	} {
		t.Run(c.line, func(t *testing.T) {
			got := nqueens(t, c.line, c.input)
			assert.Equal(t, c.status, got.status)
			assert.Contains(t, got.err, c.want)
			assert.Equal(t, 1, strings.Count(got.err, "\n"), got.err)
		})
	}
}

func TestACountOfAttackingQueensIsZeroAndSaysWhy(t *testing.T) {
	got := nqueens(t, "count --board -", attacking)
	assert.Equal(t, statusDone, got.status)
	assert.Equal(t, "0\n", got.out)
	assert.Contains(t, got.err, "(0, 0) and (1, 1)")
}

func TestConvertFollowsTheReadingOptions(t *testing.T) {
	for _, c := range []struct{ flags, input, want string }{
		{"", "[2, 4, 1, 3]", "1, 3, 0, 2\n"},
		{"--base 0", "1 2 3 1", "1, 2, 3, 1\n"},
		{"--base 1", "1 2 3 1", "0, 1, 2, 0\n"},
		{"--order column", "1 3 0 2", "2, 0, 3, 1\n"},
		{"--format grid --queen X", "XO\nOX\n", "0, 1\n"},
		{"--queen O", "XO\nOX\n", "1, 0\n"},
	} {
		got := nqueens(t, "convert - --to list "+c.flags, c.input)
		assert.Equal(t, c.want, got.out, c.flags)
		assert.Contains(t, got.err, "1 board", c.flags)
	}
}

func TestHelpVersionAndCompletion(t *testing.T) {
	for line, want := range map[string]string{
		"":                               "Available Commands",
		"help count":                     "nqueens count 16",
		"--version":                      "nqueens version ",
		"completion bash":                "__start_nqueens",
		"__complete co":                  "convert",
		"__complete solve --seed 1 --s":  "--stats",
		"__complete solve --strategy m":  "min-conflicts",
		"__complete 8 --to s":            "svg",
		"__complete check --format c":    "csv\n:",
		"__complete convert --order r":   "rows",
		"__complete count --strategy pr": "propagate\n:",
	} {
		got := nqueens(t, line, "")
		assert.Equal(t, statusDone, got.status, line)
		assert.Contains(t, got.out, want, line)
	}
}
