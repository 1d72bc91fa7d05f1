package kernel

import "math/bits"

func combinePortable(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int {
	size := 0
	for _, p := range pairings {
		for from := p.Lanes.From; from < p.Lanes.To; from = from | (Width - 1) + 1 {
			b, lanes := &bundles[from/Width], (uint64(1)<<(p.Lanes.To-from)-1)<<(from%Width)
			for i := p.Pieces.From; i < p.Pieces.To; i++ {
				piece, fitting := &pieces[i], lanes
				for _, diagonal := range &piece.diagonals {
					fitting &^= b.users[diagonal/32%2][diagonal%32]
				}
				for ; fitting != 0; fitting &= fitting - 1 {
					out[size] = piece.signature | b.signatures[bits.TrailingZeros64(fitting)]
					size++
				}
			}
		}
	}
	return size
}

// These loops write every candidate and step past it only if it is kept: a branch there would be a coin toss.

func withoutPortable(out, list []uint32, diagonal uint32) int {
	size := 0
	for _, signature := range list {
		out[size] = signature
		size += isZero(signature & diagonal)
	}
	return size
}

func splitPortable(with, list []uint32, diagonal uint32) int {
	kept := 0
	for i, signature := range list {
		with[i-kept], list[kept] = signature, signature
		kept += isZero(signature & diagonal)
	}
	return kept
}

func isZero(x uint32) int { return int((uint64(x) - 1) >> 63) }

func tabulatePortable(t *Table) {
	for word := range Block / 64 {
		var rows [32]uint64
		transposePortable(&rows, (*[64]uint32)(t.block[64*word:]))
		for diagonal, users := range rows {
			t.users[diagonal][word] = users
		}
	}
	for i := range t.entries {
		entries := &t.entries[i]
		entries[0] = t.present
		for bit := range 8 {
			users := t.users[8*i+bit]
			for b := range 1 << bit {
				from, to := &entries[uint8(b)], &entries[uint8(1<<bit+b)]
				for word := range to {
					to[word] = from[word] &^ users[word]
				}
			}
		}
	}
}

// transposePortable finds, for each bit, the words that have it. It transposes two 32×32 matrices, one in each half of the rows.
func transposePortable(rows *[32]uint64, words *[64]uint32) {
	for i := range rows {
		rows[i] = uint64(words[i]) | uint64(words[32+i])<<32
	}
	mask := uint64(0x0000ffff0000ffff)
	for step := 16; step > 0; step, mask = step/2, mask^mask<<(step/2) {
		for i := 0; i < 32; i = (i + step + 1) &^ step {
			swap := (rows[i]>>step ^ rows[i+step]) & mask
			rows[i] ^= swap << step
			rows[i+step] ^= swap
		}
	}
}

func matchesPortable(t *Table, list []uint32) uint64 {
	total := 0
	for _, s := range list {
		a, b, c, d := &t.entries[0][uint8(s)], &t.entries[1][uint8(s>>8)], &t.entries[2][uint8(s>>16)], &t.entries[3][s>>24]
		for word := 0; word < len(a); word += 2 {
			total += bits.OnesCount64(a[word]&b[word]&c[word]&d[word]) + bits.OnesCount64(a[word+1]&b[word+1]&c[word+1]&d[word+1])
		}
	}
	return uint64(total)
}
