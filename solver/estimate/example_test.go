package estimate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/estimate"
)

func ExampleRun() {
	for _, n := range []int{8, 28} {
		result, err := estimate.Run(context.Background(), solver.Problem{N: n}, &estimate.Options{Precision: 0.02})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result)
	}
	// Output:
	// exactly 92
	// about 2.5 × 10^18 (± 2%)
}
