package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNoSolutionComesWithItsReason(t *testing.T) {
	const confined = "****.\n.....\n****.\n.....\n.....\n"
	want := outcome{"", "nqueens: no solution: 2 rows (0, 2) each need a queen, but their open squares lie in only 1 column (4)\n", statusNo}
	for _, line := range []string{"solve", "solve --strategy backtrack", "list", "list --from 3"} {
		assert.Equal(t, want, nqueens(t, line+" --board -", confined), line)
	}
}
