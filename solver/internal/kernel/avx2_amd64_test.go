package kernel

import "testing"

func TestWithoutAVX2(t *testing.T) {
	defer func(was bool) { vectors = was }(vectors)
	vectors = false
	TestCombine(t)
	TestWithoutAndSplit(t)
	TestMatches(t)
}
