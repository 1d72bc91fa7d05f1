import { check } from './es/check.ts';
import { checkpoints } from './es/checkpoints.ts';
import { errors } from './es/errors.ts';
import { estimate } from './es/estimate.ts';
import { notation } from './es/notation.ts';
import { puzzlesAndLanes } from './es/puzzles-and-lanes.ts';
import type { Language } from './translator.ts';

/**
 * Translations of the solver's messages, by language and code. English is empty
 * on purpose: the solver's own text is the English, and is written once, in Go.
 */
export const solverMessages: Record<Language, Partial<Record<string, string>>> = {
  en: {},
  es: { ...errors, ...checkpoints, ...notation, ...check, ...puzzlesAndLanes, ...estimate },
};
