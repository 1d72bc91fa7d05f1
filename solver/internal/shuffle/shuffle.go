// Package shuffle orders tasks so that any run of them is a fair sample of all.
package shuffle

import "math/bits"

// An Order is a fixed permutation of the numbers below its length. The zero value is empty.
type Order struct{ length, stride uint64 }

// New returns an order that steps by about the golden section, which spreads any run of steps evenly.
func New(length uint64) Order {
	const goldenSection = 0x9e3779b97f4a7c15 // of 2^64
	stride, _ := bits.Mul64(length, goldenSection)
	for gcd(stride, length) != 1 {
		stride++
	}
	return Order{length, stride}
}

// Len returns the length.
func (o Order) Len() uint64 { return o.length }

// At returns the number at a position below the length.
func (o Order) At(position uint64) uint64 {
	high, low := bits.Mul64(position, o.stride)
	return bits.Rem64(high, low, o.length)
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
