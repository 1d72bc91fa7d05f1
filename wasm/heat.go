//go:build js && wasm && full

package main

import (
	"time"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/published"
)

// heatMap yields the map a few times a second as it fills, and answers with all of it.
func heatMap(c *call) (any, error) {
	var r reader
	problem := r.problem(c, c.subject)
	if r.options(c); r.err != nil {
		return nil, r.err
	}
	reported := time.Now()
	heat, err := solver.HeatMap(c, problem, func(partial solver.Heat) {
		if time.Since(reported) >= progressInterval {
			_, _ = c.yield(heatValue(partial))
			reported = time.Now()
		}
	})
	return heatValue(heat), err
}

func heatValue(heat solver.Heat) any {
	row := func(counts []uint64) any { return each(counts, func(count uint64) any { return bigInt(count) }) }
	return map[string]any{"total": bigInt(heat.Total), "through": each(heat.Through, row), "fraction": heat.Fraction}
}

// publishedCounts answers with {all, distinct}, each a {count, source}, or with null.
func publishedCounts(c *call) (any, error) {
	var r reader
	n := r.integer("n", c.subject, 1)
	all, known := published.All(n)
	if !known {
		return nil, r.err
	}
	distinct, _ := published.Distinct(n)
	return map[string]any{
		"all":      map[string]any{"count": bigInt(all), "source": published.AllSource},
		"distinct": map[string]any{"count": bigInt(distinct), "source": published.DistinctSource},
	}, nil
}
