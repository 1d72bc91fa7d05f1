// The loops of combine, which its twins share. R8 is the pairing and R9 the number left, R14 is
// the first lane still to do, and SI the piece. AX, CX and DX are scratch.

#define ELEMENT(list, size, index, r) IMUL3Q $size, index, r; ADDQ list, r

// BEGIN_BUNDLE sets R11 to the bundle, R13 to the pairing's lanes in it, and SI and R10 to the span of pieces.
#define BEGIN_BUNDLE \
	MOVL R14, AX; SHRL $6, AX; ELEMENT(bundles_base+48(FP), Bundle__size, AX, R11); \
	MOVL (Pairing_Lanes+Span_To)(R8), AX; SUBL R14, AX; \
	MOVL $const_Width, DX; CMPL AX, DX; CMOVLHI DX, AX; \
	MOVQ $-1, R13; BZHIQ AX, R13, R13; SHLXQ R14, R13, R13; \
	MOVL (Pairing_Pieces+Span_From)(R8), AX; ELEMENT(pieces_base+24(FP), Piece__size, AX, SI); \
	MOVL (Pairing_Pieces+Span_To)(R8), AX; ELEMENT(pieces_base+24(FP), Piece__size, AX, R10)

#define LINES(offset) PREFETCHT0 (offset)(DX); PREFETCHT0 (offset+64)(DX); PREFETCHT0 (offset+128)(DX)

// PREFETCH asks for the pieces and the first bundle of a later pairing.
#define PREFETCH \
	LEAQ (4*Pairing__size)(R8), CX; CMPQ R9, $4; CMOVQLS R8, CX; \
	MOVL (Pairing_Pieces+Span_From)(CX), AX; ELEMENT(pieces_base+24(FP), Piece__size, AX, DX); LINES(0); \
	MOVL (Pairing_Lanes+Span_From)(CX), AX; SHRL $6, AX; ELEMENT(bundles_base+48(FP), Bundle__size, AX, DX); \
	LINES(0); LINES(192); LINES(384); LINES(576)

#define USERS(op, i, r) MOVBLZX (Piece_diagonals+i)(SI), AX; op Bundle_users(R11)(AX*8), r

// FITTING sets BX to the lanes that fit the piece.
#define FITTING \
	USERS(MOVQ, 0, BX); USERS(MOVQ, 1, CX); USERS(ORQ, 2, BX); USERS(ORQ, 3, CX); USERS(ORQ, 4, BX); \
	USERS(ORQ, 5, CX); USERS(ORQ, 6, BX); USERS(ORQ, 7, CX); USERS(ORQ, 8, BX); USERS(ORQ, 9, CX); \
	ORQ CX, BX; ANDNQ R13, BX, BX

#define REPEAT_ALL(piece, bundle, pairing) \
	ADDQ $Piece__size, SI; CMPQ SI, R10; JB piece; \
	ORL $(const_Width-1), R14; INCL R14; CMPL R14, (Pairing_Lanes+Span_To)(R8); JB bundle; \
	ADDQ $Pairing__size, R8; DECQ R9; JNZ pairing
