// An estimate in words, which must never pass for a count.
import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { isConstrained } from '../picture.ts';
import type { Estimator } from './estimator.ts';
import { estimateMessages } from './messages.ts';
import { twoDigits } from './two-digits.ts';

/** Simkin (arXiv 2107.13460) proves that the count grows as (n / e^α)^n. */
const SIMKIN_ALPHA = 1.942;

/** The hidden ^ keeps the power apart when it is copied or read aloud. */
function magnitude(log10: number, language: string) {
  const { digits, power } = twoDigits(log10, language);
  if (power === undefined) return digits;
  return html`<span class="magnitude">${digits} × 10<span class="raised">^</span><sup>${power}</sup></span>`;
}

/** The figure and its noun, as in "about 2.6 × 10^18" and "solutions", if there is one yet. */
export function estimateFigure(estimator: Estimator | undefined, translator: Translator) {
  if (!estimator) return undefined;
  const say = translator.speaker(estimateMessages);
  const { figure, problem, distinct } = estimator;
  const noun = say(distinct ? 'distinctSolutions' : 'solutions');
  if (estimator.tooLarge && !isConstrained(problem)) {
    const digits = problem.n * (Math.log10(problem.n) - SIMKIN_ALPHA * Math.LOG10E);
    return { amount: say('roughDigits', { digits }), noun: say('inTheCount') };
  }
  if (!figure) return undefined;
  if (figure.error === 0) {
    const count = Math.round(10 ** figure.log10);
    return { amount: translator.integer(BigInt(count)), noun: say('counted', { count }) };
  }
  return { amount: html`${say('about')} ${magnitude(figure.log10, translator.language)}`, noun };
}

/** How far to trust the figure and what others have counted, or why there is no figure. */
export function estimateCaption(estimator: Estimator | undefined, translator: Translator) {
  if (!estimator) return nothing;
  const say = translator.speaker(estimateMessages);
  const { figure, published, asking, problem } = estimator;
  if (estimator.tooLarge) return say(isConstrained(problem) ? 'tooOpen' : 'byFormula');
  if (asking.state === 'failed') return say('failed', { why: translator.explain(asking.error) });
  if (!figure) return asking.busy ? say('estimating') : nothing;
  if (figure.log10 === -Infinity) return say('none');
  const trust = figure.error > 0 ? say('error', { error: figure.error }) : say('exact');
  if (estimator.ignoresSymmetry) return `${trust} ${say('ofAll')}`;
  if (!published) return trust;
  const count = translator.integer(published.count);
  return `${trust} ${say('published', { count, source: published.source })}`;
}
