//go:build conformance

// Package conformance holds the solver to published answers, which it reads from the folder that REFERENCE names.
package conformance

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// records returns the fields of each line that is no comment.
func records(t *testing.T, name string) (all [][]string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(os.Getenv("REFERENCE"), name))
	require.NoError(t, err, "REFERENCE must name the folder of reference data")
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) > 0 && !strings.HasPrefix(line, "#") {
			all = append(all, fields)
		}
	}
	require.NotEmpty(t, all)
	return all
}

func number(t *testing.T, field string) int {
	t.Helper()
	value, err := strconv.Atoi(strings.TrimSuffix(field, ":"))
	require.NoError(t, err)
	return value
}

// sequence reads a file of "index value" lines.
func sequence(t *testing.T, name string) map[int]uint64 {
	t.Helper()
	values := map[int]uint64{}
	for _, record := range records(t, name) {
		if value, err := strconv.ParseUint(record[1], 10, 64); err == nil {
			values[number(t, record[0])] = value
		}
	}
	return values
}
