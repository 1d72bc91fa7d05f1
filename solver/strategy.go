package solver

import (
	"slices"
	"strconv"
	"strings"
)

// A Strategy names a way to search. The zero value means [Auto].
type Strategy string

const (
	// Auto picks the fastest engine for the question.
	Auto Strategy = "auto"
	// BruteForce builds each of the n^n boards whole, and only then checks it.
	BruteForce Strategy = "brute-force"
	// Backtrack goes row by row, and abandons a branch at its first conflict.
	Backtrack Strategy = "backtrack"
)

// Strategies returns every strategy.
func Strategies() []Strategy { return []Strategy{Auto, BruteForce, Backtrack} }

// ParseStrategy returns the strategy with this name.
func ParseStrategy(name string) (Strategy, error) {
	if slices.Contains(Strategies(), Strategy(name)) {
		return Strategy(name), nil
	}
	var names []string
	for _, s := range Strategies() {
		names = append(names, string(s))
	}
	return "", NewError(ErrInvalidInput, "unknown-strategy", "strategy is {value}; it must be one of {choices}",
		"value", strconv.Quote(name), "choices", strings.Join(names, ", "))
}

// Limits gives the largest n that a strategy accepts for each kind of question.
type Limits struct{ Solve, List, Count int }

// Limits returns the strategy's limits, which are all zero if the strategy is unknown.
func (s Strategy) Limits() Limits {
	switch s {
	case "", Auto:
		return Limits{Solve: 32, List: 32, Count: 27}
	case BruteForce:
		return Limits{Solve: 10, List: 10, Count: 10}
	case Backtrack:
		return Limits{Solve: 32, List: 32, Count: 18}
	default:
		return Limits{}
	}
}
