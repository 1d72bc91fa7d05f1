/**
 * Translations of the solver's errors, by language and `detail.code`. English is
 * empty on purpose: the solver's own text is the English, and is written once, in Go.
 */
export const solverMessages = {
  en: {} as Partial<Record<string, string>>,
  es: {} as Partial<Record<string, string>>,
};
