//go:build go1.27

// The WebAssembly SIMD twins of portable.go. Go's own loops go through a jump
// table and check every index; these are structured loops over whole vectors.
//
// A SIMD store needs both operands, as in V128Store $0, $16: given one, the assembler drops it silently.

#include "go_asm.h"
#include "textflag.h"

// R registers hold 64 bits, and addresses 32.
#define AT(r) Get r; I32WrapI64
#define LOAD(r, offset) AT(r); V128Load $offset
#define ADVANCE(r, bytes) Get r; I64Const $bytes; I64Add; Set r
#define REPEAT_UNTIL(loop, r, end) Get r; Get end; I64LtU; BrIf loop
#define END_OF(r, size, end) I64Const $size; I64Mul; Get r; I64Add; Set end
#define ZERO V128Const $0, $0

// gather holds, for each set of lanes, the swizzle that moves them to the front.
#define GATHER(set, a, b, c, d) \
	DATA ·gather+(16*set)(SB)/8, $(0x0302010003020100+a*0x04040404+b*0x0404040400000000); \
	DATA ·gather+(16*set+8)(SB)/8, $(0x0302010003020100+c*0x04040404+d*0x0404040400000000)
GATHER(0, 0, 0, 0, 0)
GATHER(1, 0, 0, 0, 0)
GATHER(2, 1, 0, 0, 0)
GATHER(3, 0, 1, 0, 0)
GATHER(4, 2, 0, 0, 0)
GATHER(5, 0, 2, 0, 0)
GATHER(6, 1, 2, 0, 0)
GATHER(7, 0, 1, 2, 0)
GATHER(8, 3, 0, 0, 0)
GATHER(9, 0, 3, 0, 0)
GATHER(10, 1, 3, 0, 0)
GATHER(11, 0, 1, 3, 0)
GATHER(12, 2, 3, 0, 0)
GATHER(13, 0, 2, 3, 0)
GATHER(14, 1, 2, 3, 0)
GATHER(15, 0, 1, 2, 3)
GLOBL ·gather(SB), RODATA|NOPTR, $256

// ZERO_LANES turns the vector on the stack into the set of its zero lanes.
#define ZERO_LANES(set) ZERO; I32x4Eq; I32x4Bitmask; I64ExtendI32U; Set set

// APPEND writes the chosen lanes of a vector at r, and moves r past them.
#define APPEND(r, vector, set) \
	AT(r); Get vector; \
	AT(set); I32Const $4; I32Shl; I32Const $·gather(SB); I32Add; V128Load $0; \
	I8x16Swizzle; V128Store $0, $0; \
	AT(set); I32Popcnt; I32Const $2; I32Shl; AT(r); I32Add; I64ExtendI32U; Set r

// FIELD leaves a number of the pairing at r on the stack.
#define FIELD(r, offset) AT(r); I64Load32U $(offset)

#define TOUCH(r, offset) AT(r); I32Load $(offset); Drop
#define TOUCH_THREE(r, offset) TOUCH(r, offset); TOUCH(r, offset+64); TOUCH(r, offset+128)

#define USERS(i) AT(R1); I32Load8U $(Piece_diagonals+i); I32Const $3; I32Shl; AT(R3); I32Add; I64Load $Bundle_users

// NEXT writes the joint signature of the lowest lane in R5, and clears that lane. If there is none, it writes waste.
#define NEXT(i) \
	AT(R11); Get R5; I64Ctz; I32WrapI64; I32Const $2; I32Shl; AT(R3); I32Add; I32Load $Bundle_signatures; \
	AT(R12); I32Or; I32Store $(4*(i)); \
	Get R5; Get R5; I64Const $1; I64Sub; I64And; Set R5
#define FIVE(i) NEXT(i); NEXT(i+1); NEXT(i+2); NEXT(i+3); NEXT(i+4)

// func combine(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int
TEXT ·combine(SB), NOSPLIT, $0-104
	MOVD out_base+0(FP), R0
	MOVD pieces_base+24(FP), R9
	MOVD bundles_base+48(FP), R10
	MOVD pairings_base+72(FP), R7
	I64Load pairings_len+80(FP); END_OF(R7, Pairing__size, R8)
	Get R7; Set R15

pairing:
	Loop
		// The pieces and bundles are seldom in the cache. Reading some ahead, up to R15, waits for many at once.
		Get R7; Get R15; I64Eq
		If
			Get R7; Set R6; ADVANCE(R6, (24*Pairing__size))
			Get R6; Get R8; Get R6; Get R8; I64LtU; Select; Set R6

		touch:
			Loop
				FIELD(R15, Pairing_Pieces+Span_From); END_OF(R9, Piece__size, R1)
				FIELD(R15, Pairing_Pieces+Span_To); I64Const $1; I64Sub; END_OF(R9, Piece__size, R2)
				FIELD(R15, Pairing_Lanes+Span_From); I64Const $6; I64ShrU; END_OF(R10, Bundle__size, R3)
				TOUCH(R1, 0); TOUCH(R2, 0)
				TOUCH_THREE(R3, 0); TOUCH_THREE(R3, 192); TOUCH_THREE(R3, 384)
				ADVANCE(R15, Pairing__size)
				REPEAT_UNTIL(touch, R15, R6)
			End
		End
		FIELD(R7, Pairing_Lanes+Span_From); Set R6
		FIELD(R7, Pairing_Lanes+Span_To); Set R13

	bundle:
		Loop
			// R3 is the bundle of lane R6, and R4 the pairing's lanes in it.
			Get R6; I64Const $6; I64ShrU; END_OF(R10, Bundle__size, R3)
			Get R6; I64Const $(const_Width-1); I64Or; I64Const $1; I64Add; Set R14
			I64Const $-1; Get R6; I64Shl
			I64Const $-1; Get R14; Get R13; I64Sub; I64Const $0; Get R13; Get R14; I64LtU; Select; I64ShrU
			I64And; Set R4
			FIELD(R7, Pairing_Pieces+Span_From); END_OF(R9, Piece__size, R1)
			FIELD(R7, Pairing_Pieces+Span_To); END_OF(R9, Piece__size, R2)

		piece:
			Loop
				USERS(0); USERS(1); I64Or; USERS(2); I64Or; USERS(3); I64Or; USERS(4); I64Or
				USERS(5); USERS(6); I64Or; USERS(7); I64Or; USERS(8); I64Or; USERS(9); I64Or
				I64Or; I64Const $-1; I64Xor; Get R4; I64And; Set R5
				AT(R1); I64Load32U $Piece_signature; Set R12
				Get R0; Set R11
				Get R5; I64Popcnt; END_OF(R0, 4, R0)
				FIVE(0)
				Get R5; I64Eqz; I32Eqz
				If
				more:
					Loop
						FIVE(5)
						ADVANCE(R11, 20)
						Get R5; I64Eqz; I32Eqz; BrIf more
					End
				End
				ADVANCE(R1, Piece__size)
				REPEAT_UNTIL(piece, R1, R2)
			End
			Get R14; Set R6
			REPEAT_UNTIL(bundle, R6, R13)
		End
		ADVANCE(R7, Pairing__size)
		REPEAT_UNTIL(pairing, R7, R8)
	End

	Get SP; Get R0; I64Load out_base+0(FP); I64Sub; I64Const $2; I64ShrU; I64Store ret+96(FP)
	RET

// KEEP appends at r the signatures of a vector at R1 that lack the diagonal in V0, and MOVE_OTHERS the rest of them.
#define KEEP(r, offset) LOAD(R1, offset); Tee V1; Get V0; V128And; ZERO_LANES(R3); APPEND(r, V1, R3)
#define MOVE_OTHERS(r) AT(R3); I32Const $15; I32Xor; I64ExtendI32U; Set R3; APPEND(r, V1, R3)

// func without(out, list []uint32, diagonal uint32) int
TEXT ·without(SB), NOSPLIT, $0-64
	MOVD out_base+0(FP), R0
	MOVD list_base+24(FP), R1
	I64Load list_len+32(FP); END_OF(R1, 4, R2)
	I32Load diagonal+48(FP); I32x4Splat; Set V0

	Get R1; Get R2; I64LtU
	If
	vector:
		Loop
			KEEP(R0, 0); KEEP(R0, 16)
			ADVANCE(R1, 32)
			REPEAT_UNTIL(vector, R1, R2)
		End
	End

	Get SP; Get R0; I64Load out_base+0(FP); I64Sub; I64Const $2; I64ShrU; I64Store ret+56(FP)
	RET

// func split(with, list []uint32, diagonal uint32) int
TEXT ·split(SB), NOSPLIT, $0-64
	MOVD with_base+0(FP), R0
	MOVD list_base+24(FP), R1
	I64Load list_len+32(FP); END_OF(R1, 4, R2)
	I32Load diagonal+48(FP); I32x4Splat; Set V0
	Get R1; Set R4

	Get R1; Get R2; I64LtU
	If
	vector:
		Loop
			KEEP(R4, 0); MOVE_OTHERS(R0); KEEP(R4, 16); MOVE_OTHERS(R0)
			ADVANCE(R1, 32)
			REPEAT_UNTIL(vector, R1, R2)
		End
	End

	Get SP; Get R4; I64Load list_base+24(FP); I64Sub; I64Const $2; I64ShrU; I64Store ret+56(FP)
	RET

// BYTE_OF leaves the low byte of each lane on the stack, and brings the next byte down.
#define BYTE_OF(v) Get v; Get V5; V128And; Get v; I32Const $8; I32x4ShrU; Set v

// SLICE stores the top bit of V4's sixteen bytes in one row, and brings the next bit up.
#define SLICE(offset) AT(R2); Get V4; I8x16Bitmask; I32Store16 $(offset); Get V4; Get V4; I8x16Add; Set V4

#define SLICE_BYTE(first, row) \
	BYTE_OF(V0); BYTE_OF(V1); I16x8NarrowI32x4U; \
	BYTE_OF(V2); BYTE_OF(V3); I16x8NarrowI32x4U; \
	I8x16NarrowI16x8U; Set V4; \
	SLICE(first+7*row); SLICE(first+6*row); SLICE(first+5*row); SLICE(first+4*row); \
	SLICE(first+3*row); SLICE(first+2*row); SLICE(first+row); SLICE(first)

// TRANSPOSE turns the words at R1 into 32 rows of so many bytes at R2, sixteen words at a time.
#define TRANSPOSE(row) \
	Get R2; Set R3; ADVANCE(R3, row); \
	I32Const $255; I32x4Splat; Set V5; \
sixteen: \
	Loop; \
		LOAD(R1, 0); Set V0; LOAD(R1, 16); Set V1; LOAD(R1, 32); Set V2; LOAD(R1, 48); Set V3; \
		SLICE_BYTE(0, row); SLICE_BYTE(8*row, row); SLICE_BYTE(16*row, row); SLICE_BYTE(24*row, row); \
		ADVANCE(R1, 64); \
		ADVANCE(R2, 2); \
		REPEAT_UNTIL(sixteen, R2, R3); \
	End

// func transpose(rows *[32]uint64, words *[64]uint32)
TEXT ·transpose(SB), NOSPLIT, $0-16
	MOVD rows+0(FP), R2
	MOVD words+8(FP), R1
	TRANSPOSE(8)
	RET

#define PUT(r, offset, a, b) AT(r); Get a; Get b; V128And; V128Store $0, $offset

// EIGHT writes the entries for the three low bits, which V1 to V7 hold, beside the higher bits in v.
#define EIGHT(index, v) \
	AT(R1); Get v; V128Store $0, $(128*(index)); \
	PUT(R1, (128*(index)+16), v, V1); PUT(R1, (128*(index)+32), v, V2); PUT(R1, (128*(index)+48), v, V3); \
	PUT(R1, (128*(index)+64), v, V4); PUT(R1, (128*(index)+80), v, V5); PUT(R1, (128*(index)+96), v, V6); \
	PUT(R1, (128*(index)+112), v, V7)

// WITH narrows a set of signatures to those that lack one more diagonal of the present byte.
#define WITH(from, bit, to) Get from; LOAD(R2, (Table_users+16*bit)); V128Andnot; Set to

#include "doubling.h"

// func tabulate(t *Table)
TEXT ·tabulate(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0

	Get R0; Set R1; ADVANCE(R1, Table_block)
	Get R0; Set R2; ADVANCE(R2, Table_users)
	TRANSPOSE(16)

	// Fill the 256 entries of each byte.
	Get R0; Set R1
	Get R0; Set R2
	Get R0; Set R3; ADVANCE(R3, Table_users)

byte:
	Loop
		LOAD(R0, Table_present); Set V0
		ALL_ENTRIES(V0, V1, V2, V3, V4, V5, V6, V7, V8, V9, V10)
		ADVANCE(R1, 4096)
		ADVANCE(R2, 128)
		REPEAT_UNTIL(byte, R1, R3)
	End
	RET

#define ENTRY(offset, i) AT(R1); I32Load8U $(offset+i); I32Const $4; I32Shl; AT(R0); I32Add; V128Load $(4096*i)

// MATCHING leaves on the stack the block's signatures that match one signature of the list.
#define MATCHING(offset) ENTRY(offset, 0); ENTRY(offset, 1); V128And; ENTRY(offset, 2); ENTRY(offset, 3); V128And; V128And

// CARRY adds the two vectors on the stack to sum, bit by bit, and leaves the carry.
// A population count takes seven instructions on x86, so it is spent on one vector in sixteen.
#define CARRY(sum) \
	Set V5; Tee V6; Get sum; V128And; \
	Get V6; Get sum; V128Xor; Tee V6; Get V5; V128And; V128Or; \
	Get V6; Get V5; V128Xor; Set sum
#define TWO(offset) MATCHING(offset); MATCHING(offset+4); CARRY(V1)
#define FOUR(offset) TWO(offset); TWO(offset+8); CARRY(V2)
#define SIXTEEN FOUR(0); FOUR(16); CARRY(V3); FOUR(32); FOUR(48); CARRY(V3); CARRY(V4)

#define COUNT_LANES I8x16Popcnt; I16x8ExtaddPairwiseI8x16U; I32x4ExtaddPairwiseI16x8U
#define DOUBLE_AND_ADD(v) I32Const $1; I32x4Shl; Get v; COUNT_LANES; I32x4Add
#define LANE(i) Get V0; I32x4ExtractLane $0, $i; I64ExtendI32U

// func matches(t *Table, list []uint32) uint64
TEXT ·matches(SB), NOSPLIT, $0-40
	MOVD t+0(FP), R0
	MOVD list_base+8(FP), R1
	I64Load list_len+16(FP); I64Const $-16; I64And; END_OF(R1, 4, R2)
	I64Load list_len+16(FP); END_OF(R1, 4, R3)

	// V1 to V4 count ones, twos, fours and eights for each signature of the block, and V0 the sixteens of all.
	ZERO; Tee V0; Tee V1; Tee V2; Tee V3; Set V4
	Get R1; Get R2; I64LtU
	If
	sixteen:
		Loop
			SIXTEEN
			COUNT_LANES; Get V0; I32x4Add; Set V0
			ADVANCE(R1, 64)
			REPEAT_UNTIL(sixteen, R1, R2)
		End
	End
	Get V0; DOUBLE_AND_ADD(V4); DOUBLE_AND_ADD(V3); DOUBLE_AND_ADD(V2); DOUBLE_AND_ADD(V1); Set V0

	Get R1; Get R3; I64LtU
	If
	one:
		Loop
			MATCHING(0); COUNT_LANES; Get V0; I32x4Add; Set V0
			ADVANCE(R1, 4)
			REPEAT_UNTIL(one, R1, R3)
		End
	End

	Get SP; LANE(0); LANE(1); I64Add; LANE(2); I64Add; LANE(3); I64Add; I64Store ret+32(FP)
	RET
