package solver_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/nqueens/nqueens/solver"
)

func ExampleSolve() {
	for _, n := range []int{8, 3} {
		result, err := solver.Solve(context.Background(), solver.Problem{N: n}, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Outcome, result.Board)
	}
	// Output:
	// solved [0 4 7 5 2 6 1 3]
	// impossible []
}

func ExampleSolutions() {
	for board, err := range solver.Solutions(context.Background(), solver.Problem{N: 4}, nil) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(board)
	}
	// Output:
	// [1 3 0 2]
	// [2 0 3 1]
}

func ExampleCount() {
	count, err := solver.Count(context.Background(), solver.Problem{N: 12}, nil)
	fmt.Println(count, err)
	// Output: 14200 <nil>
}

func ExamplePlan() {
	plan, err := solver.NewPlan(solver.Problem{N: 13}, nil)
	if err != nil {
		log.Fatal(err)
	}
	var sum uint64
	counter := plan.NewCounter()
	for task := range plan.Tasks() { // or on other goroutines or machines
		part, err := counter.Count(context.Background(), task)
		if err != nil {
			log.Fatal(err)
		}
		sum += part
	}
	fmt.Println(plan.Total(sum))
	// Output: 73712
}

func ExampleError() {
	_, err := solver.Count(context.Background(), solver.Problem{N: 11}, &solver.CountOptions{Strategy: solver.BruteForce})
	fmt.Println(errors.Is(err, solver.ErrTooLarge), err)
	// Output: true n is 11; it must be at most 10 to count with brute-force
}

func ExampleProblem() {
	// Nauck's puzzle of 1850: two queens are given.
	p := solver.Problem{N: 8, Queens: []solver.Square{{Row: 3, Column: 3}, {Row: 4, Column: 1}}}
	fmt.Println(solver.Count(context.Background(), p, nil))
	// Output: 2 <nil>
}

func ExampleNth() {
	fmt.Println(solver.Nth(context.Background(), solver.Problem{N: 8}, 91))
	// Output: [7 3 0 2 5 1 6 4] <nil>
}

func ExampleConflicts() {
	conflicts, _ := solver.Conflicts(context.Background(), 5, solver.Board{1, 3, 0, 4, 2}.Squares())
	fmt.Println(conflicts[0].Message())
	// Output: the queens at (0, 1) and (3, 4) share a falling diagonal
}

func ExampleBoard_Class() {
	fmt.Println(solver.Board{2, 0, 3, 1}.Class())
	// Output: [[1 3 0 2] [2 0 3 1]]
}
