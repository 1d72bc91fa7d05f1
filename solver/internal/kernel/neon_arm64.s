// The NEON twins of portable.go. Every arm64 processor has NEON.
//
// They leave alone R16 and R17 (the linker's), R18 (macOS's and Windows's) and R27 to R30 (Go's).

#include "go_asm.h"
#include "textflag.h"

#define ELEMENT(list, size, index, r) MOVD $size, r; MADD index, list, r, r

// EXCLUDE takes from R12 the lanes that have one of the piece's diagonals.
#define EXCLUDE(i) MOVBU (Piece_diagonals+i)(R9), R13; MOVD (R8)(R13<<3), R13; BIC R13, R12

// NEXT finds the joint signature of the lane at the top of R12, and clears that lane. If there is none, it finds waste.
#define NEXT(r) CLZ R12, r; LSR r, R15, R19; BIC R19, R12; MOVWU (R7)(r<<2), r; ORRW R20, r
#define NEXT_TWO NEXT(R13); NEXT(R14); STPW.P (R13, R14), 8(R21)

// The loop over pieces is scalar, as in the other twins. Only its population count needs a vector.
//
// func combine(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int
TEXT ·combine(SB), NOSPLIT, $0-104
	MOVD out_base+0(FP), R0
	MOVD pieces_base+24(FP), R1
	MOVD bundles_base+48(FP), R2
	MOVD pairings_base+72(FP), R3
	MOVD pairings_len+80(FP), R4
	MOVD $(1<<63), R15
	MOVD $-1, R22

pairing:
	// The pieces run from R23 up to R10, and the lanes still to do from R5 up to R6.
	LDPW Pairing_Pieces(R3), (R13, R14)
	ELEMENT(R1, Piece__size, R13, R23)
	ELEMENT(R1, Piece__size, R14, R10)
	LDPW Pairing_Lanes(R3), (R5, R6)

bundle:
	// R7 is the bundle of lane R5, R8 its users, and R11 the pairing's lanes in it.
	LSR  $6, R5, R13
	ELEMENT(R2, Bundle__size, R13, R7)
	ADD  $Bundle_users, R7, R8
	LSL  R5, R22, R11
	ORR  $(const_Width-1), R5
	ADD  $1, R5
	SUBS R6, R5, R13
	CSEL HI, R13, ZR, R13
	LSR  R13, R22, R13
	AND  R13, R11
	MOVD R23, R9

piece:
	MOVD R11, R12
	EXCLUDE(0); EXCLUDE(1); EXCLUDE(2); EXCLUDE(3); EXCLUDE(4)
	EXCLUDE(5); EXCLUDE(6); EXCLUDE(7); EXCLUDE(8); EXCLUDE(9)
	MOVWU.P Piece__size(R9), R20
	MOVD    R0, R21
	FMOVD   R12, F0
	VCNT    V0.B8, V0.B8
	VUADDLV V0.B8, V0
	FMOVD   F0, R13
	ADD     R13<<2, R0
	RBIT    R12, R12

	// A branch for each lane would be a coin toss.
four:
	NEXT_TWO; NEXT_TWO
	CBNZ R12, four

	CMP  R10, R9
	BLO  piece
	CMP  R6, R5
	BLO  bundle
	ADD  $Pairing__size, R3
	SUB  $1, R4
	CBNZ R4, pairing

	MOVD out_base+0(FP), R1
	SUB  R1, R0
	LSR  $2, R0
	MOVD R0, ret+96(FP)
	RET

// BEGIN_SIFTING takes the diagonal in R3. V1 gives each of eight lanes a bit in the low byte, and a one in the high.
#define BEGIN_SIFTING \
	VDUP R3, V0.S4; VMOVQ $0x0108010401020101, $0x0180014001200110, V1; MOVD $·gather(SB), R3

// NEXT_EIGHT loads V2 and V3. It sets R4 to the set of their lanes that have the diagonal, and R5 to the number of those.
#define NEXT_EIGHT \
	VLD1.P 32(R1), [V2.S4, V3.S4]; VCMTST V0.S4, V2.S4, V4.S4; VCMTST V0.S4, V3.S4, V5.S4; \
	VUZP1 V5.H8, V4.H8, V4.H8; VAND V1.B16, V4.B16, V4.B16; VADDV V4.H8, V4; \
	FMOVS F4, R4; LSR $8, R4, R5; AND $255, R4

// PUT_OTHERS writes at r the lanes that R4 does not name, and waste after them.
#define PUT_OTHERS(r) \
	ADD R4<<5, R3, R6; VLD1 (R6), [V4.B16, V5.B16]; \
	VTBL V4.B16, [V2.B16, V3.B16], V4.B16; VTBL V5.B16, [V2.B16, V3.B16], V5.B16; \
	VST1 [V4.B16, V5.B16], (r)
#define KEEP(r) PUT_OTHERS(r); ADD $32, r; SUB R5<<2, r

// func without(out, list []uint32, diagonal uint32) int
TEXT ·without(SB), NOSPLIT, $0-64
	MOVD  out_base+0(FP), R7
	MOVD  list_base+24(FP), R1
	MOVD  list_len+32(FP), R2
	MOVWU diagonal+48(FP), R3
	BEGIN_SIFTING
	MOVD  R7, R8
	B     next

eight:
	NEXT_EIGHT
	KEEP(R8)

next:
	SUBS $8, R2
	BGE  eight

	SUB  R7, R8
	LSR  $2, R8
	MOVD R8, ret+56(FP)
	RET

// func split(with, list []uint32, diagonal uint32) int
TEXT ·split(SB), NOSPLIT, $0-64
	MOVD  with_base+0(FP), R0
	MOVD  list_base+24(FP), R1
	MOVD  list_len+32(FP), R2
	MOVWU diagonal+48(FP), R3
	BEGIN_SIFTING
	MOVD  R1, R7
	MOVD  R1, R8
	B     next

eight:
	NEXT_EIGHT
	KEEP(R8)
	EOR $255, R4
	PUT_OTHERS(R0)
	ADD R5<<2, R0

next:
	SUBS $8, R2
	BGE  eight

	SUB  R7, R8
	LSR  $2, R8
	MOVD R8, ret+56(FP)
	RET

// SWAP exchanges the bits under low with those under high, which lie so far above them.
#define SWAP(v, distance, low, high) \
	VUSHR $distance, v.D2, V16.D2; VSHL $distance, v.D2, V17.D2; VBIT low.B16, V16.B16, v.B16; VBIT high.B16, V17.B16, v.B16
#define MASKS(mask, distance, low, high) MOVD $mask, R2; VDUP R2, low.D2; VSHL $distance, low.D2, high.D2

// TURN takes one byte of sixteen words, and leaves in each 16-bit lane the words that have one of its bits.
// It transposes each half of the vector as 8×8 bits, and interleaves the halves.
#define TURN(from, to) \
	SWAP(from, 7, V18, V19); SWAP(from, 14, V20, V21); SWAP(from, 28, V22, V23); VTBL V24.B16, [from.B16], to.B16
#define EIGHT_ROWS(a, b, c, d) \
	TURN(a, V25); TURN(b, V26); TURN(c, V27); TURN(d, V28); VST4.P [V25.H8, V26.H8, V27.H8, V28.H8], 64(R0)

// func transpose(rows *[32]uint64, words *[64]uint32)
TEXT ·transpose(SB), NOSPLIT, $0-16
	MOVD   rows+0(FP), R0
	MOVD   words+8(FP), R1
	MASKS(0x00aa00aa00aa00aa, 7, V18, V19)
	MASKS(0x0000cccc0000cccc, 14, V20, V21)
	MASKS(0x00000000f0f0f0f0, 28, V22, V23)
	VMOVQ  $0x0b030a0209010800, $0x0f070e060d050c04, V24
	VLD4.P 64(R1), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD4.P 64(R1), [V4.B16, V5.B16, V6.B16, V7.B16]
	VLD4.P 64(R1), [V8.B16, V9.B16, V10.B16, V11.B16]
	VLD4   (R1), [V12.B16, V13.B16, V14.B16, V15.B16]
	EIGHT_ROWS(V0, V4, V8, V12)
	EIGHT_ROWS(V1, V5, V9, V13)
	EIGHT_ROWS(V2, V6, V10, V14)
	EIGHT_ROWS(V3, V7, V11, V15)
	RET

// LACKING finds, for the next two diagonals, the signatures that lack each.
#define LACKING(a, b) \
	VLD1.P 16(R1), [V8.D2]; VLD1.P 16(R2), [V9.D2]; VZIP1 V9.D2, V8.D2, a.D2; VZIP2 V9.D2, V8.D2, b.D2; \
	VEOR V31.B16, a.B16, a.B16; VEOR V31.B16, b.B16, b.B16

#define BOTH(a, b, to) VAND a.B16, b.B16, to.B16
#define FOUR_ENTRIES(v, a, b, c, d) \
	BOTH(v, a, V8); BOTH(v, b, V9); BOTH(v, c, V10); BOTH(v, d, V11); VST1.P [V8.B16, V9.B16, V10.B16, V11.B16], 64(R0)

// Each of these writes twice the entries of the one before: those of v, and those of v with one more diagonal.
#define ENTRIES_8(v) FOUR_ENTRIES(v, V0, V1, V2, V3); FOUR_ENTRIES(v, V4, V5, V6, V7)
#define ENTRIES_16(v) ENTRIES_8(v); BOTH(v, V13, V23); ENTRIES_8(V23)
#define ENTRIES_32(v) ENTRIES_16(v); BOTH(v, V14, V24); ENTRIES_16(V24)
#define ENTRIES_64(v) ENTRIES_32(v); BOTH(v, V15, V25); ENTRIES_32(V25)
#define ENTRIES_128(v) ENTRIES_64(v); BOTH(v, V16, V26); ENTRIES_64(V26)
#define ENTRIES_256(v) ENTRIES_128(v); BOTH(v, V17, V27); ENTRIES_128(V27)

// func fillEntries(t *Table, low, high *[32]uint64)
TEXT ·fillEntries(SB), NOSPLIT, $0-24
	MOVD  t+0(FP), R0
	MOVD  low+8(FP), R1
	MOVD  high+16(FP), R2
	FMOVQ Table_present(R0), F0
	VMOVI $255, V31.B16
	MOVD  $4, R3

byte:
	// V0, the signatures present, and V1 to V7 are for the values of the byte's three low bits. V13 to V17 are for its other bits.
	LACKING(V1, V2); LACKING(V4, V13); LACKING(V14, V15); LACKING(V16, V17)
	BOTH(V1, V2, V3); BOTH(V1, V4, V5); BOTH(V2, V4, V6); BOTH(V3, V4, V7)
	ENTRIES_256(V0)
	SUB  $1, R3
	CBNZ R3, byte
	RET

// LOAD_INDEXED is LDR Qto, [Xbase, Xindex, LSL #4], which Go's assembler lacks. It takes the numbers of the registers.
#define LOAD_INDEXED(base, index, to) WORD $(0x3ce07800 | index<<16 | base<<5 | to)

// ENTRY loads the entry for byte i of the signature at a bit of r. R0 to R3 point to the entries of each byte.
#define ENTRY(r, bit, i) UBFX $(bit+8*i), r, $8, R8; LOAD_INDEXED(i, 8, (4+i))

// MATCHING counts, in each byte of a vector, the block's signatures that match one signature of the list.
#define MATCHING(r, bit, to) \
	ENTRY(r, bit, 0); ENTRY(r, bit, 1); ENTRY(r, bit, 2); ENTRY(r, bit, 3); \
	BOTH(V4, V5, V4); BOTH(V6, V7, V6); BOTH(V4, V6, V4); VCNT V4.B16, to.B16
#define ADD_MATCHING(r, bit, sum) MATCHING(r, bit, V4); VADD V4.B16, sum.B16, sum.B16
#define THREE_MORE(sum) ADD_MATCHING(R6, 32, sum); ADD_MATCHING(R7, 0, sum); ADD_MATCHING(R7, 32, sum)
#define FOUR(sum) LDP.P 16(R4), (R6, R7); MATCHING(R6, 0, sum); THREE_MORE(sum)
#define ADD_FOUR FOUR(V2); VADD V2.B16, V1.B16, V1.B16

// TALLY adds the bytes of V1 to the total in V0.
#define TALLY VUADDLV V1.B16, V1; VADD V1, V0

// func matches(t *Table, list []uint32) uint64
TEXT ·matches(SB), NOSPLIT, $0-40
	MOVD  t+0(FP), R0
	ADD   $4096, R0, R1
	ADD   $4096, R1, R2
	ADD   $4096, R2, R3
	MOVD  list_base+8(FP), R4
	MOVD  list_len+16(FP), R5
	VMOVI $0, V0.B16
	B     nextSixteen

	// A byte of V1 gains at most 8 from each signature, so sixteen cannot overflow it.
sixteen:
	FOUR(V1); ADD_FOUR; ADD_FOUR; ADD_FOUR
	TALLY

nextSixteen:
	SUBS  $16, R5
	BGE   sixteen
	ADD   $16, R5
	VMOVI $0, V1.B16
	B     nextOne

one:
	MOVWU.P 4(R4), R6
	ADD_MATCHING(R6, 0, V1)

nextOne:
	SUBS $1, R5
	BGE  one
	TALLY
	FMOVD F0, ret+32(FP)
	RET
