/** Smaller numbers read better written out. */
const LEAST_POWER = 6;

/** A number, given by its logarithm, to two digits. The power is absent where it is written out. */
export function twoDigits(log10: number, language: string): { digits: string; power?: number } {
  const tenths = Math.round(10 ** ((log10 % 1) + 1));
  const [lead, power] = tenths === 100 ? [1, Math.ceil(log10)] : [tenths / 10, Math.floor(log10)];
  if (power < LEAST_POWER) {
    const whole = Math.max(1, Math.round(10 ** log10));
    return { digits: whole.toLocaleString(language, { maximumSignificantDigits: 2 }) };
  }
  return { digits: lead.toLocaleString(language, { minimumFractionDigits: 1 }), power };
}
