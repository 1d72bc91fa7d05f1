// The AVX2 twins of portable.go.

#include "go_asm.h"
#include "textflag.h"
#include "combine_amd64.h"

// ZERO_LANES puts the set of a vector's zero lanes in AX. Y14 must be zero.
#define ZERO_LANES(v) VPCMPEQD Y14, v, v; VMOVMSKPS v, AX

// APPEND writes the lanes of a vector that AX names at r, and moves r past them. R12 must point to gather.
#define APPEND(r, v) \
	VPMOVZXBD (R12)(AX*8), Y13; VPERMD v, Y13, Y13; VMOVDQU Y13, (r); \
	POPCNTL AX, BX; LEAQ (r)(BX*4), r

#define BEGIN_APPENDING LEAQ ·gather(SB), R12; VPXOR Y14, Y14, Y14

// NEXT writes the joint signature of the lowest lane in BX, and clears that lane. If there is none, it writes waste.
#define NEXT(i) TZCNTQ BX, AX; BLSRQ BX, BX; MOVL Bundle_signatures(R11)(AX*4), AX; ORL R12, AX; MOVL AX, (4*i)(DX)

// func combineAVX2(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int
TEXT ·combineAVX2(SB), NOSPLIT, $0-104
	MOVQ out_base+0(FP), DI
	MOVQ pairings_base+72(FP), R8
	MOVQ pairings_len+80(FP), R9

pairing:
	PREFETCH
	MOVL (Pairing_Lanes+Span_From)(R8), R14

bundle:
	BEGIN_BUNDLE

piece:
	FITTING
	MOVL Piece_signature(SI), R12
	MOVQ DI, DX
	POPCNTQ BX, AX
	LEAQ (DI)(AX*4), DI

six:
	NEXT(0); NEXT(1); NEXT(2); NEXT(3); NEXT(4); NEXT(5)
	ADDQ $24, DX
	CMPQ DX, DI
	JB   six

	REPEAT_ALL(piece, bundle, pairing)
	SUBQ out_base+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+96(FP)
	RET

// func withoutAVX2(out, list []uint32, diagonal uint32) int
TEXT ·withoutAVX2(SB), NOSPLIT, $0-64
	BEGIN_APPENDING
	MOVQ out_base+0(FP), DI
	MOVQ list_base+24(FP), SI
	MOVQ list_len+32(FP), CX
	MOVL diagonal+48(FP), AX
	VMOVD AX, X0
	VPBROADCASTD X0, Y0
	JMP  next

vector:
	VMOVDQU (SI), Y1
	VPAND Y0, Y1, Y2
	ZERO_LANES(Y2)
	APPEND(DI, Y1)
	ADDQ $32, SI

next:
	SUBQ $8, CX
	JGE  vector

	SUBQ out_base+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+56(FP)
	VZEROUPPER
	RET

// func splitAVX2(with, list []uint32, diagonal uint32) int
TEXT ·splitAVX2(SB), NOSPLIT, $0-64
	BEGIN_APPENDING
	MOVQ with_base+0(FP), DI
	MOVQ list_base+24(FP), SI
	MOVQ list_len+32(FP), CX
	MOVL diagonal+48(FP), AX
	VMOVD AX, X0
	VPBROADCASTD X0, Y0
	MOVQ SI, DX
	JMP  next

vector:
	VMOVDQU (SI), Y1
	VPAND Y0, Y1, Y2
	ZERO_LANES(Y2)
	APPEND(DX, Y1)
	XORL $255, AX
	APPEND(DI, Y1)
	ADDQ $32, SI

next:
	SUBQ $8, CX
	JGE  vector

	SUBQ list_base+24(FP), DX
	SHRQ $2, DX
	MOVQ DX, ret+56(FP)
	VZEROUPPER
	RET

// unpack restores the order of the lanes, which packing interleaves.
DATA unpack<>(SB)/8, $0x0703060205010400
GLOBL unpack<>(SB), RODATA|NOPTR, $8

// BYTE_OF takes the low byte of each lane, and brings the next byte down.
#define BYTE_OF(v, to) VPAND Y9, v, to; VPSRLD $8, v, v

// SLICE stores which of Y4's 32 bytes have their top bit, and brings the next bit up.
#define SLICE(diagonal) VPMOVMSKB Y4, AX; MOVL AX, (Table_users+32*(diagonal))(DX); VPADDB Y4, Y4, Y4

#define SLICE_BYTE(first) \
	BYTE_OF(Y0, Y4); BYTE_OF(Y1, Y5); BYTE_OF(Y2, Y6); BYTE_OF(Y3, Y7); \
	VPACKUSDW Y5, Y4, Y4; VPACKUSDW Y7, Y6, Y6; VPACKUSWB Y6, Y4, Y4; VPERMD Y4, Y8, Y4; \
	SLICE(first+7); SLICE(first+6); SLICE(first+5); SLICE(first+4); \
	SLICE(first+3); SLICE(first+2); SLICE(first+1); SLICE(first)

#define PUT(offset, a, b) VPAND a, b, Y13; VMOVDQU Y13, (offset)(DI)

// EIGHT writes the entries for the three low bits, which Y1 to Y7 hold, beside the higher bits in v.
#define EIGHT(index, v) \
	VMOVDQU v, (256*(index))(DI); \
	PUT(256*(index)+32, v, Y1); PUT(256*(index)+64, v, Y2); PUT(256*(index)+96, v, Y3); \
	PUT(256*(index)+128, v, Y4); PUT(256*(index)+160, v, Y5); PUT(256*(index)+192, v, Y6); \
	PUT(256*(index)+224, v, Y7)

// WITH narrows a set of signatures to those that lack one more diagonal of the present byte.
#define WITH(from, bit, to) VMOVDQU (Table_users+32*bit)(DX), Y11; VPANDN from, Y11, to

#include "doubling.h"

// func tabulateAVX2(t *Table)
TEXT ·tabulateAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), R8

	// Transpose the block, 32 signatures at a time.
	VPMOVZXBD unpack<>(SB), Y8
	VPCMPEQD Y9, Y9, Y9
	VPSRLD $24, Y9, Y9
	MOVQ R8, SI
	MOVQ R8, DX
	MOVL $8, CX

group:
	VMOVDQU Table_block(SI), Y0
	VMOVDQU (Table_block+32)(SI), Y1
	VMOVDQU (Table_block+64)(SI), Y2
	VMOVDQU (Table_block+96)(SI), Y3
	SLICE_BYTE(0); SLICE_BYTE(8); SLICE_BYTE(16); SLICE_BYTE(24)
	ADDQ $128, SI
	ADDQ $4, DX
	DECL CX
	JNZ  group

	// Fill the 256 entries of each byte.
	MOVQ R8, DI
	MOVQ R8, DX
	MOVL $4, CX

entries:
	VMOVDQU Table_present(R8), Y0
	ALL_ENTRIES(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10)
	ADDQ $8192, DI
	ADDQ $256, DX
	DECL CX
	JNZ  entries
	VZEROUPPER
	RET

// nibbles holds the number of bits in each value from 0 to 15.
DATA nibbles<>(SB)/8, $0x0302020102010100
DATA nibbles<>+8(SB)/8, $0x0403030203020201
GLOBL nibbles<>(SB), RODATA|NOPTR, $16

#define ENTRY(offset) MOVBLZX (offset)(SI), AX; SHLL $5, AX

// MATCHING finds the block's signatures that match one signature of the list.
#define MATCHING(offset, to) \
	ENTRY(offset); VMOVDQU (R8)(AX*1), to; ENTRY(offset+1); VPAND 8192(R8)(AX*1), to, to; \
	ENTRY(offset+2); VPAND 16384(R8)(AX*1), to, to; ENTRY(offset+3); VPAND 24576(R8)(AX*1), to, to

// CARRY adds a and b to sum, bit by bit, and leaves the carry in a.
#define CARRY(sum, a, b) VPXOR a, sum, Y10; VPAND sum, a, a; VPXOR b, Y10, sum; VPAND Y10, b, b; VPOR b, a, a
#define TWO(offset, a) MATCHING(offset, a); MATCHING(offset+4, Y4); CARRY(Y1, a, Y4)
#define FOUR(offset, a) TWO(offset, a); TWO(offset+8, Y5); CARRY(Y2, a, Y5)

// TALLY adds the number of a vector's bits to the four sums in Y0.
#define TALLY(v) \
	VPSRLW $4, v, Y10; VPAND Y12, v, v; VPAND Y12, Y10, Y10; VPSHUFB v, Y13, v; VPSHUFB Y10, Y13, Y10; \
	VPADDB Y10, v, v; VPSADBW Y14, v, v; VPADDQ v, Y0, Y0
#define DOUBLE_AND_TALLY(v) VPADDQ Y0, Y0, Y0; TALLY(v)

// func matchesAVX2(t *Table, list []uint32) uint64
TEXT ·matchesAVX2(SB), NOSPLIT, $0-40
	MOVQ t+0(FP), R8
	MOVQ list_base+8(FP), SI
	MOVQ list_len+16(FP), CX
	VBROADCASTI128 nibbles<>(SB), Y13
	MOVL $15, AX
	VMOVD AX, X12
	VPBROADCASTB X12, Y12
	VPXOR Y14, Y14, Y14

	// Y1, Y2 and Y3 count ones, twos and fours for each signature of the block, and Y0 the eights of all.
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	JMP  nextEight

eight:
	FOUR(0, Y6); FOUR(16, Y7); CARRY(Y3, Y6, Y7)
	TALLY(Y6)
	ADDQ $32, SI

nextEight:
	SUBQ $8, CX
	JGE  eight
	DOUBLE_AND_TALLY(Y3); DOUBLE_AND_TALLY(Y2); DOUBLE_AND_TALLY(Y1)
	ADDQ $8, CX
	JMP  nextOne

one:
	MATCHING(0, Y6)
	TALLY(Y6)
	ADDQ $4, SI

nextOne:
	DECQ CX
	JGE  one

	VEXTRACTI128 $1, Y0, X1
	VPADDQ  X1, X0, X0
	VPSRLDQ $8, X0, X1
	VPADDQ  X1, X0, X0
	VMOVQ   X0, AX
	MOVQ    AX, ret+32(FP)
	VZEROUPPER
	RET
