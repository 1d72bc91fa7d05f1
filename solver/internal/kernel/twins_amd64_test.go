package kernel

import "testing"

func TestEachKindOfTwin(t *testing.T) {
	defer func(was twins) { chosen = was }(chosen)
	for _, chosen = range allTwins {
		t.Run(chosen.name, func(t *testing.T) {
			if !chosen.runs {
				t.Skip("this processor lacks the instructions")
			}
			TestCombine(t)
			TestTranspose(t)
			TestWithoutAndSplit(t)
			TestMatches(t)
			TestMatchesCountsPastEveryLaneWidth(t)
		})
	}
}
