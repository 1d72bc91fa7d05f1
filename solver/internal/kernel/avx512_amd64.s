// The AVX-512 twins of portable.go.

#include "go_asm.h"
#include "textflag.h"
#include "combine_amd64.h"

#define CONSTANT(field, v) VMOVDQU64 ·constants+field(SB), v

// func combineAVX512(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int
TEXT ·combineAVX512(SB), NOSPLIT, $0-104
	MOVQ out_base+0(FP), DI
	MOVQ pairings_base+72(FP), R8
	MOVQ pairings_len+80(FP), R9
	CONSTANT(byteVectors_identity, Z8)
	MOVL $32, AX
	VPBROADCASTD AX, Z9

pairing:
	PREFETCH
	MOVL (Pairing_Lanes+Span_From)(R8), R14

bundle:
	BEGIN_BUNDLE
	VMOVDQU64 Bundle_signatures(R11), Z0
	VMOVDQU64 (Bundle_signatures+64)(R11), Z1
	VMOVDQU64 (Bundle_signatures+128)(R11), Z2
	VMOVDQU64 (Bundle_signatures+192)(R11), Z3

piece:
	FITTING
	KMOVQ BX, K1
	VMOVDQA64 Z8, Z4
	VPCOMPRESSB Z8, K1, Z4 // the numbers of the lanes that fit
	MOVQ DI, DX
	POPCNTQ BX, AX
	LEAQ (DI)(AX*4), DI

sixteen:
	VPMOVZXBD X4, Z5
	VPTESTMD Z9, Z5, K2
	KNOTW K2, K3
	VPERMI2D Z3, Z2, K2, Z5
	VPERMI2D Z1, Z0, K3, Z5
	VPORD.BCST Piece_signature(SI), Z5, Z5
	VMOVDQU64 Z5, (DX)
	CMPL AX, $16
	JA   more

	REPEAT_ALL(piece, bundle, pairing)
	SUBQ out_base+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+96(FP)
	VZEROUPPER
	RET

more:
	VALIGND $4, Z4, Z4, Z4
	ADDQ $64, DX
	SUBL $16, AX
	JMP  sixteen

// APPEND writes the lanes of a vector that a mask names at r, and moves r past them. It spoils the vector.
#define APPEND(r, v, mask) VPCOMPRESSD v, mask, v; VMOVDQU64 v, (r); KMOVW mask, AX; POPCNTL AX, AX; LEAQ (r)(AX*4), r

// func withoutAVX512(out, list []uint32, diagonal uint32) int
TEXT ·withoutAVX512(SB), NOSPLIT, $0-64
	MOVQ out_base+0(FP), DI
	MOVQ list_base+24(FP), SI
	MOVQ list_len+32(FP), CX
	MOVL diagonal+48(FP), AX
	VPBROADCASTD AX, Z0
	JMP  next

vector:
	VMOVDQU64 (SI), Z1
	VPTESTNMD Z0, Z1, K1
	APPEND(DI, Z1, K1)
	ADDQ $64, SI

next:
	SUBQ $16, CX
	JGE  vector

	SUBQ out_base+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+56(FP)
	VZEROUPPER
	RET

// func splitAVX512(with, list []uint32, diagonal uint32) int
TEXT ·splitAVX512(SB), NOSPLIT, $0-64
	MOVQ with_base+0(FP), DI
	MOVQ list_base+24(FP), SI
	MOVQ list_len+32(FP), CX
	MOVL diagonal+48(FP), AX
	VPBROADCASTD AX, Z0
	MOVQ SI, DX
	JMP  next

vector:
	VMOVDQU64 (SI), Z1
	VMOVDQA64 Z1, Z2
	VPTESTNMD Z0, Z1, K1
	KNOTW K1, K2
	APPEND(DX, Z1, K1)
	APPEND(DI, Z2, K2)
	ADDQ $64, SI

next:
	SUBQ $16, CX
	JGE  vector

	SUBQ list_base+24(FP), DX
	SHRQ $2, DX
	MOVQ DX, ret+56(FP)
	VZEROUPPER
	RET

#define LOAD_WORDS(r) VMOVDQU64 (r), Z0; VMOVDQU64 64(r), Z1; VMOVDQU64 128(r), Z2; VMOVDQU64 192(r), Z3

#define BEGIN_BYTES CONSTANT(byteVectors_lowBytes, Z16); CONSTANT(byteVectors_highBytes, Z17)

// BYTES turns the 64 words in Z0 to Z3 into their first bytes in a, their second in b, and so on.
#define BYTES(a, b, c, d) \
	VMOVDQA64 Z0, Z4; VPERMT2B Z1, Z16, Z4; VPERMT2B Z1, Z17, Z0; \
	VMOVDQA64 Z2, Z5; VPERMT2B Z3, Z16, Z5; VPERMT2B Z3, Z17, Z2; \
	VSHUFI64X2 $0x44, Z5, Z4, a; VSHUFI64X2 $0xee, Z5, Z4, b; \
	VSHUFI64X2 $0x44, Z2, Z0, c; VSHUFI64X2 $0xee, Z2, Z0, d

// EIGHT_ROWS transposes each 8×8 bits of a vector of bytes, and then its 8×8 bytes.
#define EIGHT_ROWS(v, offset) VPERMB v, Z18, v; VGF2P8AFFINEQB $0, v, Z19, v; VPERMB v, Z20, v; VMOVDQU64 v, offset(DI)

// func transposeAVX512(rows *[32]uint64, words *[64]uint32)
TEXT ·transposeAVX512(SB), NOSPLIT, $0-16
	MOVQ rows+0(FP), DI
	MOVQ words+8(FP), SI
	BEGIN_BYTES
	CONSTANT(byteVectors_reversedRows, Z18)
	CONSTANT(byteVectors_lowBit, Z19)
	CONSTANT(byteVectors_acrossRows, Z20)
	LOAD_WORDS(SI)
	BYTES(Z6, Z7, Z8, Z9)
	EIGHT_ROWS(Z6, 0); EIGHT_ROWS(Z7, 64); EIGHT_ROWS(Z8, 128); EIGHT_ROWS(Z9, 192)
	VZEROUPPER
	RET

// Matching takes 64 signatures of the list, a byte lane each, past a group of eight of the block, a bit each.
//
// A signature is cut into five fields of six bits, and one of three. For a field of six, a group has a table of
// 64 bytes: which of the eight are apart from each value. That is one shuffle. For three bits, each of the eight has a
// byte: the values that are apart from it. An affine transform by those bytes then picks the bit of each lane's value.
// Two such transforms also make a table.
//
// These twins lay out Table.entries in their own way: the groups' five tables, their last bytes, and scratch.
#define GROUP_SIZE (5*64)
#define LAST (Table_entries+const_Block/8*GROUP_SIZE)
#define SCRATCH (LAST+const_Block)

#define BEGIN_FIELDS BEGIN_BYTES; MOVL $0x03, AX; VPBROADCASTB AX, Z18; MOVL $0x0f, AX; VPBROADCASTB AX, Z19

// FIELDS turns the words in Z0 to Z3 into the low six bits of each byte (a to d), the
// high two of the first three bytes (e), and the high three of the last, in bits 3 to 5 (f).
#define FIELDS(a, b, c, d, e, f) \
	BYTES(a, b, c, d); \
	VPSRLW $6, a, e; VPSRLW $4, b, Z0; VPTERNLOGD $0xe2, Z0, Z18, e; \
	VPSRLW $2, c, Z0; VPTERNLOGD $0xe2, Z0, Z19, e; \
	VPSRLW $2, d, f

#define APART(field, i) \
	VPERMB Z22, field, Z0; VMOVDQU64 Z0, (SCRATCH+128*i)(R8); \
	VPERMB Z23, field, Z0; VMOVDQU64 Z0, (SCRATCH+128*i+64)(R8)

#define TABLE(i) \
	VGF2P8AFFINEQB.BCST $0, (SCRATCH+128*i)(R8)(BX*8), Z20, Z0; \
	VGF2P8AFFINEQB.BCST $0, (SCRATCH+128*i+64)(R8)(BX*8), Z21, Z1; \
	VPANDD Z0, Z1, Z0; VMOVDQU64 Z0, (Table_entries+64*i)(DI)

// func tabulateAVX512(t *Table)
TEXT ·tabulateAVX512(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), R8
	BEGIN_FIELDS
	CONSTANT(byteVectors_lowBit, Z20)
	CONSTANT(byteVectors_highBit, Z21)
	CONSTANT(byteVectors_lowApart, Z22)
	CONSTANT(byteVectors_highApart, Z23)
	LEAQ Table_block(R8), SI
	MOVQ R8, DI
	XORL CX, CX // the signatures done

sixtyFour:
	LOAD_WORDS(SI)
	FIELDS(Z6, Z7, Z8, Z9, Z10, Z11)
	APART(Z6, 0); APART(Z7, 1); APART(Z8, 2); APART(Z9, 3); APART(Z10, 4)
	MOVQ CX, AX
	SHRQ $3, AX
	KMOVQ Table_present(R8)(AX*1), K1
	VPERMB.Z Z23, Z11, K1, Z0
	VMOVDQU64 Z0, LAST(R8)(CX*1)
	XORL BX, BX

group:
	TABLE(0); TABLE(1); TABLE(2); TABLE(3); TABLE(4)
	ADDQ $GROUP_SIZE, DI
	ADDQ $8, CX
	CMPQ CX, Table_size(R8)
	JAE  done
	INCL BX
	CMPL BX, $8
	JB   group

	ADDQ $256, SI
	JMP  sixtyFour

done:
	VZEROUPPER
	RET

// NEXT_FIELDS takes up to 64 of the CX signatures at SI. Lanes past the last get an f that matches nothing.
#define NEXT_FIELDS(a, b, c, d, e, f) \
	MOVL $64, AX; CMPQ CX, AX; CMOVQLT CX, AX; MOVQ $-1, BX; BZHIQ AX, BX, BX; \
	KMOVQ BX, K1; KSHIFTRQ $16, K1, K2; KSHIFTRQ $32, K1, K3; KSHIFTRQ $48, K1, K4; \
	VMOVDQU32.Z (SI), K1, Z0; VMOVDQU32.Z 64(SI), K2, Z1; VMOVDQU32.Z 128(SI), K3, Z2; VMOVDQU32.Z 192(SI), K4, Z3; \
	FIELDS(a, b, c, d, e, f); VPERMB.Z Z21, f, K1, f; \
	ADDQ $256, SI; SUBQ AX, CX

#define LOAD_GROUP \
	VMOVDQU64 Table_entries(DI), Z0; VMOVDQU64 (Table_entries+64)(DI), Z1; VMOVDQU64 (Table_entries+128)(DI), Z2; \
	VMOVDQU64 (Table_entries+192)(DI), Z3; VMOVDQU64 (Table_entries+256)(DI), Z4; VPBROADCASTQ LAST(DX), Z5

// MATCH adds the matches of some fields with the group in Z0 to Z5 to the sums in Z31.
#define MATCH(a, b, c, d, e, f) \
	VPERMB Z0, a, Z12; VPERMB Z1, b, Z13; VGF2P8AFFINEQB $0, Z5, f, Z14; VPTERNLOGD $0x80, Z14, Z13, Z12; \
	VPERMB Z2, c, Z13; VPERMB Z3, d, Z14; VPTERNLOGD $0x80, Z14, Z13, Z12; \
	VPERMB Z4, e, Z13; VPANDD Z13, Z12, Z12; VPOPCNTQ Z12, Z12; VPADDQ Z12, Z31, Z31

#define REPEAT_FOR_GROUPS(loop) ADDQ $GROUP_SIZE, DI; ADDQ $8, DX; CMPQ DX, R9; JB loop

// func matchesAVX512(t *Table, list []uint32) uint64
TEXT ·matchesAVX512(SB), NOSPLIT, $0-40
	MOVQ t+0(FP), R8
	MOVQ list_base+8(FP), SI
	MOVQ list_len+16(FP), CX
	MOVQ Table_size(R8), R9
	ADDQ R8, R9
	BEGIN_FIELDS
	CONSTANT(byteVectors_highBit, Z21)
	VPXORD Z31, Z31, Z31

next:
	NEXT_FIELDS(Z6, Z7, Z8, Z9, Z10, Z11)
	MOVQ R8, DI
	MOVQ R8, DX
	JZ   last
	NEXT_FIELDS(Z22, Z23, Z24, Z25, Z26, Z27)

two:
	LOAD_GROUP
	MATCH(Z6, Z7, Z8, Z9, Z10, Z11)
	MATCH(Z22, Z23, Z24, Z25, Z26, Z27)
	REPEAT_FOR_GROUPS(two)
	TESTQ CX, CX
	JNZ  next
	JMP  sum

last:
	LOAD_GROUP
	MATCH(Z6, Z7, Z8, Z9, Z10, Z11)
	REPEAT_FOR_GROUPS(last)

sum:
	VEXTRACTI64X4 $1, Z31, Y0
	VPADDQ Z31, Z0, Z0
	VEXTRACTI128 $1, Y0, X1
	VPADDQ  X1, X0, X0
	VPSRLDQ $8, X0, X1
	VPADDQ  X1, X0, X0
	VMOVQ   X0, AX
	MOVQ    AX, ret+32(FP)
	VZEROUPPER
	RET
