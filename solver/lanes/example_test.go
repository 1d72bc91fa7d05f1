package lanes_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nqueens/nqueens/solver/lanes"
)

var evening = lanes.Batch{
	Jobs:  []string{"FX", "bonds", "equities", "fees"},
	Lanes: []string{"A", "B", "C", "D"},
}

func ExampleBatch_Assignments() {
	for assignment, err := range evening.Assignments(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(assignment)
	}
	// Output:
	// [{1 FX B} {2 bonds D} {3 equities A} {4 fees C}]
	// [{1 FX C} {2 bonds A} {3 equities D} {4 fees B}]
}

func ExampleBatch_Find() {
	batch := evening
	batch.Closures = []lanes.Closure{{Lane: "D", Slot: 2}}
	fmt.Println(batch.Find(context.Background()))
	// Output: [{1 FX C} {2 bonds A} {3 equities D} {4 fees B}] <nil>
}

func ExampleBatch_Check() {
	faults, err := evening.Check(context.Background(), map[string]string{"FX": "A", "bonds": "D", "equities": "C", "fees": "A"})
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range faults {
		fmt.Println(fault)
	}
	// Output:
	// FX and fees both run on A
	// bonds on D and equities on C are 1 apart in both slots and lanes, so they contend for one ledger lock
	// FX on A and equities on C are 2 apart in both slots and lanes, so they contend for one ledger lock
}
