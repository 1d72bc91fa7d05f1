package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// expandWildcards does what cmd.exe and PowerShell leave undone. A pattern that
// matches nothing stays, as in a Unix shell, so that reading it fails in its turn.
func expandWildcards(names []string) (expanded []string) {
	// The lock and the temporary file of a checkpoint are hidden, and must not reach merge.
	// Case is ignored, or on Windows *.txt would pass over a student's ANA.TXT.
	options := []doublestar.GlobOption{doublestar.WithFilesOnly(), doublestar.WithNoHidden(), doublestar.WithCaseInsensitive()}
	for _, name := range names {
		var matches []string
		if isPattern(name) {
			matches, _ = doublestar.FilepathGlob(name, options...) // a malformed pattern matches nothing
			slices.Sort(matches)
		}
		if len(matches) == 0 {
			matches = []string{name}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// isPattern is false for the name of a file, whatever signs it holds.
func isPattern(name string) bool {
	if !strings.ContainsAny(name, "*?[") {
		return false
	}
	_, err := os.Lstat(name)
	return err != nil
}

var errNoMatch = errors.New("no file matches this name")

// oneFile expands a name where only one file is wanted.
func oneFile(name string) (string, error) {
	names := expandWildcards([]string{name})
	if len(names) > 1 {
		return "", fmt.Errorf("%s: %d files match this name; it must name one", name, len(names))
	}
	return names[0], nil
}
