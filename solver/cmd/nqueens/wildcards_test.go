package main

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWildcardsAreExpandedWhereTheShellLeftThem(t *testing.T) {
	const right = "1 3 0 2\n"
	inFolder(t, map[string]string{"b.txt": right, "ANA.TXT": right, ".hidden.txt": "x", "a1.md": "x", "a[1].md": right, "board.pos": "1, -1, -1, -1\n"})
	require.NoError(t, os.Mkdir("folder.txt", 0o700))
	for pattern, names := range map[string]string{
		"*.txt":           "ANA.TXT b.txt",
		"?.txt a[1].md":   "b.txt a[1].md",
		"[b-c].txt *.pos": "b.txt board.pos",
	} {
		assert.Equal(t, nqueens(t, "check "+names, ""), nqueens(t, "check "+pattern, ""), pattern)
	}
	assert.Contains(t, nqueens(t, "check a[1].md", "").out, "a[1].md: PASS")
	assert.Equal(t, "1, 3, 0, 2\n", nqueens(t, "solve --board *.pos", "").out)
	assert.Equal(t, "1, 3, 0, 2\n", nqueens(t, "convert b.t?t --to list", "").out)

	for line, want := range map[string]string{
		"check *.csv":             "*.csv: no file matches this name",
		"check a[.txt":            "a[.txt: no file matches this name",
		"convert *.txt --to list": "*.txt: 2 files match this name; it must name one",
		"count --board *.txt":     "*.txt: 2 files match this name; it must name one",
	} {
		assert.Equal(t, refusal(want), nqueens(t, line, ""), line)
	}
}

func TestMergeExpandsWildcardsAndLeavesOutWhatAKillLeftBehind(t *testing.T) {
	inFolder(t, map[string]string{".shard[1].lock": "", ".nqueens-X.tmp": "nqueens check"})
	for i := 1; i <= 3; i++ {
		require.Zero(t, nqueens(t, fmt.Sprintf("count 10 --shard %d/3 --checkpoint shard[%[1]d]", i), "").status)
	}
	assert.Equal(t, outcome{out: "724\n"}, nqueens(t, "merge *", ""))
}
