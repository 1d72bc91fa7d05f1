/** Digits as a person types them, with or without separators of thousands. Exact at any length. */
export function wholeNumber(written: string): bigint | undefined {
  const text = written.trim();
  return /^(\d+|\d{1,3}([.,\s]\d{3})+)$/.test(text) ? BigInt(text.replace(/\D/g, '')) : undefined;
}
