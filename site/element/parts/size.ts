const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/**
 * A size as written, made into the solver's argument. Nothing is judged here: text
 * that is no number goes through as it is, so that the solver's refusal can name it.
 */
export function sizeArgument(written: number | string): number {
  const text = String(written).trim();
  return (DECIMAL.test(text) ? Number(text) : written) as number;
}
