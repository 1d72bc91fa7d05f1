//go:build js && wasm && full

package main

import (
	"syscall/js"
	"time"
	"unsafe"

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
			_, _ = c.yield(heatValue(c, partial))
			reported = time.Now()
		}
	})
	return heatValue(c, heat), err
}

// heatValue is {n, total, through, fraction}, with the rows of through end to end in a BigUint64Array.
func heatValue(c *call, heat solver.Heat) any {
	n := len(heat.Through)
	through := js.Global().Get("BigUint64Array").New(n * n)
	for row := 0; row < n && c.Err() == nil; row++ {
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(&heat.Through[row][0])), 8*n)
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(through.Get("buffer"), row*len(bytes), len(bytes)), bytes)
	}
	return map[string]any{"n": n, "total": bigInt(heat.Total), "through": through, "fraction": heat.Fraction}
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
