// The lanes against the slots: a picture of the schedule, and the grid on which it is edited.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../i18n/translator.ts';
import { moveFocus, takeTabStop } from '../../input/navigation.ts';
import type { Answer } from './answer.ts';
import { scheduleMessages } from './messages.ts';
import { type Cell, includes, nameOf, type Plan } from './plan.ts';

export interface TimelineActions {
  toggle(cell: Cell): void;
  free(cell: Cell): void;
}

const ICONS = {
  pins: 'M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v5',
  closures: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M5 15 15 5',
};

export function icon(name: keyof typeof ICONS) {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

export function timeline(
  plan: Plan,
  answer: Answer | undefined,
  actions: TimelineActions,
  translator: Translator,
) {
  const say = translator.speaker(scheduleMessages);
  const size = plan.jobs.length;
  const jobs = plan.jobs.map((_, slot) => nameOf(plan, 'jobs', slot, translator));
  const lanes = plan.lanes.map((_, lane) => nameOf(plan, 'lanes', lane, translator));

  const gridCell = (cell: Cell, job: string, lane: string) => {
    const state = stateOf(cell, plan, answer);
    const toGiveUp = includes(answer?.giveUp ?? [], cell);
    const name = say('cell', { lane, slot: cell.slot + 1, job, state });
    const label = toGiveUp ? say('cellToGiveUp', { cell: name }) : name;
    const bar = html`<span class="job">${job}</span><span class="slot">${cell.slot + 1}</span>`;
    return html`<div
      role="gridcell"
      class="${state} ${toGiveUp ? 'to-give-up' : ''}"
      tabindex=${cell.slot === 0 && cell.lane === 0 ? 0 : -1}
      aria-label=${label}
      title=${label}
      @focus=${takeTabStop}
      @click=${() => actions.toggle(cell)}
      @keydown=${(event: KeyboardEvent) => onKey(event, cell, size, actions)}
    >
      <div class="bar" aria-hidden="true">
        ${state === 'pinned' ? icon('pins') : nothing}
        ${state === 'closed' ? icon('closures') : nothing}
        ${state === 'pinned' || state === 'running' ? bar : nothing}
      </div>
    </div>`;
  };
  const heads = jobs.map(
    (job, slot) =>
      html`<div role="columnheader" title=${job}><b>${slot + 1}</b> ${plan.jobs[slot]?.trim() ? html`<span class="job">${job}</span>` : nothing}</div>`,
  );
  const rows = lanes.map(
    (name, lane) => html`<div role="row">
      <div role="rowheader" title=${name}><span>${name}</span></div>
      ${jobs.map((job, slot) => gridCell({ slot, lane }, job, name))}
    </div>`,
  );
  // Keyed by size, since a smaller grid may have lost the cell that held the tab stop.
  const grid = keyed(
    size,
    html`<div role="grid" aria-label=${say('timeline')} aria-describedby="timeline-help">
      <div role="row"><div role="columnheader" class="corner">${say('slot')}</div>${heads}</div>
      ${rows}
    </div>`,
  );
  return html`<div class="timeline" tabindex="-1">${grid}</div>`;
}

/** An edit shows at once, so an older answer gives way to it until the new one comes. */
function stateOf(cell: Cell, plan: Plan, answer: Answer | undefined) {
  if (includes(plan.pins, cell)) return 'pinned';
  if (includes(plan.closures, cell)) return 'closed';
  const pinnedElsewhere = plan.pins.some(({ slot }) => slot === cell.slot);
  return !pinnedElsewhere && includes(answer?.runs ?? [], cell) ? 'running' : 'free';
}

function onKey(event: KeyboardEvent, cell: Cell, size: number, actions: TimelineActions): void {
  if (moveFocus(event, [cell.lane, cell.slot], size)) return;
  if (event.key === 'Enter' || event.key === ' ') {
    if (!event.repeat) actions.toggle(cell);
  } else if (event.key === 'Delete' || event.key === 'Backspace') actions.free(cell);
  else return;
  event.preventDefault();
}
