import { check as englishCheck } from './en/check.ts';
import { lines } from './en/lines.ts';
import { refusals as englishRefusals } from './en/refusals.ts';
import { check } from './es/check.ts';
import { checkpoints } from './es/checkpoints.ts';
import { errors } from './es/errors.ts';
import { estimate } from './es/estimate.ts';
import { notation } from './es/notation.ts';
import { puzzlesAndLanes } from './es/puzzles-and-lanes.ts';
import { refusals } from './es/refusals.ts';
import type { Language } from './translator.ts';

/**
 * The solver's messages, by language and code. English has only those that the page words or
 * numbers differently: for the rest, the solver's own text serves.
 */
export const solverMessages: Record<Language, Partial<Record<string, string>>> = {
  en: { ...lines, ...englishCheck, ...englishRefusals },
  es: {
    ...errors,
    ...checkpoints,
    ...notation,
    ...check,
    ...puzzlesAndLanes,
    ...estimate,
    ...refusals,
  },
};
