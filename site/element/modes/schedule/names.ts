// The lists in which jobs and lanes are named, added and removed.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../i18n/translator.ts';
import { iconButton } from '../../parts/icon-button.ts';
import type { Answer } from './answer.ts';
import { scheduleMessages } from './messages.ts';
import { defaultName, nameOf, namesake, type Plan, type Side } from './plan.ts';
import { MOST_JOBS } from './roster.ts';

const LONGEST_NAME = 60;

export interface NameActions {
  rename(side: Side, index: number, name: string): void;
  add(): void;
  remove(side: Side, index: number): void;
}

export function nameLists(
  plan: Plan,
  answer: Answer | undefined,
  actions: NameActions,
  translator: Translator,
) {
  const say = translator.speaker(scheduleMessages);
  const size = plan.jobs.length;
  const laneOf = (slot: number) => {
    const run = answer?.runs[slot];
    const text = run && say('onLane', { lane: nameOf(plan, 'lanes', run.lane, translator) });
    return html`<span class="assigned">${text}</span>`;
  };
  const item = (side: Side, name: string, index: number) => {
    const removal = say('remove', { name: nameOf(plan, side, index, translator) });
    const other = namesake(plan, side, index, translator);
    const faultId = `${side}-fault-${index}`;
    // Only the first of those that share a name is announced.
    const fault = (at: number) =>
      html`<p class="error" id=${faultId} role=${at > index ? 'alert' : nothing}>
        ${say(`${side}Repeated`, { number: at + 1 })}
      </p>`;
    return html`<li>
      <span class="number" aria-hidden="true">${index + 1}</span>
      <input
        aria-label=${say(`${side}Name`, { number: index + 1 })}
        aria-invalid=${other !== undefined}
        aria-describedby=${other === undefined ? nothing : faultId}
        placeholder=${defaultName(side, index, translator)}
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        .value=${live(name)}
        @input=${(event: Event) => actions.rename(side, index, (event.target as HTMLInputElement).value)}
      />
      ${iconButton('minus', removal, () => actions.remove(side, index), size > 1)}
      ${side === 'jobs' ? laneOf(index) : nothing}
      ${other === undefined ? nothing : fault(other)}
    </li>`;
  };
  const list = (side: Side) => html`<section class=${side} aria-labelledby="${side}-title">
    <h2 id="${side}-title">${say(side)}</h2>
    <ol @click=${{ handleEvent: keepFocus, capture: true }}>${plan[side].map((name, index) => item(side, name, index))}</ol>
  </section>`;
  const room = size < MOST_JOBS;
  return html`<div class="names" part="edit">${list('jobs')} ${list('lanes')}</div>
    <div class="row adding" part="edit">
      <button type="button" aria-disabled=${!room} @click=${() => room && actions.add()}>
        ${say('add')}
      </button>
      <p class="hint">${say('limit', { limit: MOST_JOBS })}</p>
    </div>`;
}

/** The last item's button goes with its item, and the keyboard's focus must not. */
function keepFocus(event: Event): void {
  const item = (event.target as Element).closest('button')?.closest('li');
  if (item?.nextElementSibling) return;
  item?.previousElementSibling?.querySelector('button')?.focus();
}
