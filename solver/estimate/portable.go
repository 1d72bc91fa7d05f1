package estimate

import "math"

// The results of math.Log and math.Exp differ in their last bits between platforms, and one bit can change which
// square a sample takes. So this package has its own. For the same reason every product that meets a sum is wrapped
// in float64(), which forbids the compiler to fuse the two.

// ln returns the natural logarithm of a finite x that is not negative.
func ln(x float64) float64 {
	if x == 0 {
		return math.Inf(-1)
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = fraction+fraction, exponent-1
	}
	// ln f = 2 (s + s³/3 + s⁵/5 + …), where s = (f-1)/(f+1) is below 0.18.
	s := (fraction - 1) / (fraction + 1)
	square, series := s*s, 0.0
	for _, c := range [...]float64{2. / 19, 2. / 17, 2. / 15, 2. / 13, 2. / 11, 2. / 9, 2. / 7, 2. / 5, 2. / 3, 2} {
		series = float64(series*square) + c
	}
	return float64(s*series) + float64(float64(exponent)*math.Ln2)
}

// exp returns e to the power of an x below 700.
func exp(x float64) float64 {
	if x < -700 {
		return 0
	}
	twos := math.Round(x / math.Ln2)
	rest, series := x-float64(twos*math.Ln2), 0.0
	for _, c := range [...]float64{
		1. / 479001600, 1. / 39916800, 1. / 3628800, 1. / 362880, 1. / 40320, 1. / 5040, 1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1, 1,
	} {
		series = float64(series*rest) + c
	}
	return math.Ldexp(series, int(twos))
}

// A product multiplies many positive numbers, each within 1e±150, without overflow. It starts as product{1, 0}.
type product struct{ factor, log float64 }

func (p product) times(x float64) product {
	if p.factor *= x; p.factor > 1e150 || p.factor < 1e-150 {
		return product{1, p.ln()}
	}
	return p
}

func (p product) ln() float64 { return p.log + ln(p.factor) }

// random is SplitMix64, written out so that no release of Go can change a seed's estimate.
type random uint64

// newRandom returns the generator of one population. Neighbouring seeds and numbers give unrelated ones.
func newRandom(seed, number uint64) random {
	r := random(seed)
	r = random(r.next() + number)
	return random(r.next())
}

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// fraction returns a number from 0 up to, but not including, 1.
func (r *random) fraction() float64 { return float64(float64(r.next()>>11) / (1 << 53)) }
