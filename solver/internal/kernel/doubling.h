// The order in which the vector twins fill the 256 entries for one byte of a signature.
// Each macro doubles the entries of the one before, by one more bit. The includer defines
// WITH(from, bit, to) and EIGHT(index, v), and lends the registers: t3, t5 and t6 are scratch.

#define THIRTY_TWO(index, v, t3) \
	EIGHT(index, v); \
	WITH(v, 3, t3); EIGHT(index+1, t3); \
	WITH(t3, 4, t3); EIGHT(index+3, t3); \
	WITH(v, 4, t3); EIGHT(index+2, t3)
#define SIXTY_FOUR(index, v, t3, t5) THIRTY_TWO(index, v, t3); WITH(v, 5, t5); THIRTY_TWO(index+4, t5, t3)
#define HALF(index, v, t3, t5, t6) SIXTY_FOUR(index, v, t3, t5); WITH(v, 6, t6); SIXTY_FOUR(index+8, t6, t3, t5)

// ALL_ENTRIES starts from the signatures present, in v0.
#define ALL_ENTRIES(v0, v1, v2, v3, v4, v5, v6, v7, t3, t5, t6) \
	WITH(v0, 0, v1); WITH(v0, 1, v2); WITH(v1, 1, v3); \
	WITH(v0, 2, v4); WITH(v1, 2, v5); WITH(v2, 2, v6); WITH(v3, 2, v7); \
	HALF(0, v0, t3, t5, t6); WITH(v0, 7, v0); HALF(16, v0, t3, t5, t6)
