import { html } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { scheduleMessages } from './messages.ts';
import { type Cell, includes, nameOf, type Plan } from './plan.ts';

/** Says what stands in the way of every schedule, and offers to drop it. */
export function impasse(
  plan: Plan,
  giveUp: readonly Cell[],
  drop: () => void,
  translator: Translator,
) {
  const say = translator.speaker(scheduleMessages);
  const count = giveUp.length;
  if (count === 0) {
    return html`<div class="impasse"><p>${say('hopeless', { count: plan.jobs.length })}</p></div>`;
  }
  const describe = (cell: Cell) =>
    say(includes(plan.closures, cell) ? 'closure' : 'pin', {
      job: nameOf(plan, 'jobs', cell.slot, translator),
      lane: nameOf(plan, 'lanes', cell.lane, translator),
      slot: cell.slot + 1,
    });
  const press = (event: Event) => {
    // The button is about to go, and the keyboard's focus must not go with it.
    const page = (event.currentTarget as Element).closest('.schedule');
    page?.querySelector<HTMLElement>('.to-give-up')?.focus();
    drop();
  };
  return html`<div class="impasse">
    <p class="title">${say('giveUp', { count })}</p>
    <ul>${giveUp.map((cell) => html`<li>${describe(cell)}</li>`)}</ul>
    <button type="button" class="primary" part="edit" @click=${press}>${say('drop', { count })}</button>
  </div>`;
}
