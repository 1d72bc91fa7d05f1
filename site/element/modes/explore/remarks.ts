import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { retryNotice } from '../../parts/notices.ts';
import { isConstrained, noSolutionNotice } from '../../parts/picture.ts';
import { exploreMessages } from './messages.ts';
import type { ExploreState } from './state.ts';

/** Whatever makes the board other than it might seem, or than was asked for. */
export function remarks(state: ExploreState, translator: Translator) {
  const say = translator.speaker(exploreMessages);
  const { search, settings, turned, symmetries, picture } = state;
  const { explanation } = search;
  const [answer, refusal] = state.outdated ? [] : [search.answer, search.refusal];
  const faults = settings.ignored.map((attribute) => say('ignored', attribute));
  if (refusal && !refusal.ofSize)
    faults.push(translator.explain(refusal.error, settings.problem.n));
  if (answer?.missing) {
    const number = translator.integer(answer.missing + 1n);
    faults.push(say(answer.query.rank === undefined ? 'unreachable' : 'missing', { number }));
  }
  const constrained = answer !== undefined && isConstrained(answer.query.problem);
  const notes: string[] = [];
  if (settings.distinct && constrained) notes.push(say('constrainedClasses'));
  else if (settings.distinct && answer?.picture.columns) {
    notes.push(symmetries.classSize ? say('inClass', { size: symmetries.classSize }) : '\u00a0');
  }
  if (turned) {
    notes.push(say(constrained ? 'turnedBare' : 'turned', { name: say(settings.symmetry) }));
  }
  const impossible = constrained && picture === answer.picture && !picture.columns;
  // A reason that comes at once is told alone, and not after the bare verdict.
  const verdict = impossible && explanation.state !== 'asking';
  const failed = [explanation, symmetries.request].find(({ state }) => state === 'failed');
  return html`${faults.map((text) => html`<p class="error caption" role="alert">${text}</p>`)}
    <div class="remarks caption" role="status">${verdict ? noSolutionNotice(picture, translator) : nothing}${notes.map((text) => html`<p>${text}</p>`)}</div>
    ${failed ? retryNotice(failed.error, translator, state.retry) : nothing}`;
}
