package local

// random is SplitMix64. It is written out here so that no release of Go can change a seed's board.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (r *random) below(limit int) int { return scale(r.next(), limit) }

// scale turns the high half of chance into a number below limit.
func scale(chance uint64, limit int) int { return int(chance >> 32 * uint64(limit) >> 32) }
