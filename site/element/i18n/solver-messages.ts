import { lines } from './en/lines.ts';
import { refusals as englishRefusals } from './en/refusals.ts';
import { checkpoints } from './es/checkpoints.ts';
import { errors } from './es/errors.ts';
import { estimate } from './es/estimate.ts';
import { refusals } from './es/refusals.ts';
import type { Language } from './translator.ts';

type SolverMessages = Record<Language, Partial<Record<string, string>>>;

/**
 * The solver's messages, by language and code. English has only those that the page words or
 * numbers differently: for the rest, the solver's own text serves.
 */
export const solverMessages: SolverMessages = {
  en: { ...lines, ...englishRefusals },
  es: {
    ...errors,
    ...checkpoints,
    ...estimate,
    ...refusals,
  },
};

/** For messages that only one mode tells, so that they load with it and not with every element. */
export function addSolverMessages(more: SolverMessages): void {
  for (const [language, messages] of Object.entries(more)) {
    Object.assign(solverMessages[language as Language], messages);
  }
}
