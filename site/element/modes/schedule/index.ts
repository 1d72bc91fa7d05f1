// mode="schedule": named jobs on parallel lanes, with pins and closures.

import { html, nothing } from 'lit';
import type { Square } from '../../board/view.ts';
import { puzzlesAndLanes } from '../../i18n/es/puzzles-and-lanes.ts';
import { addSolverMessages } from '../../i18n/solver-messages.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import { download } from '../../parts/download.ts';
import { iconButton } from '../../parts/icon-button.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { partMessages } from '../../parts/messages.ts';
import { retryNotice } from '../../parts/notices.ts';
import partStyles from '../../parts/parts.css';
import { type Answer, answerFor } from './answer.ts';
import { readPlan, writePlan } from './attributes.ts';
import { clear, type Edit, remove, toggle, withMovedPin } from './edits.ts';
import { impasse } from './impasse.ts';
import { scheduleMessages } from './messages.ts';
import { type NameActions, nameLists } from './names.ts';
import { editNotice, type NoticeActions } from './notice.ts';
import { batchOf, extended, freed, type Plan, renamed, type Tool } from './plan.ts';
import scheduleStyles from './schedule.css';
import timelineStyles from './timeline.css';
import { icon, type TimelineActions, timeline } from './timeline.ts';

addSolverMessages({ en: {}, es: puzzlesAndLanes });

export const styles = [partStyles, scheduleStyles, timelineStyles];
export const start = (host: ModeHost): Mode => new ScheduleMode(host);

/** Without it, a spreadsheet reads UTF-8 as its local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

class ScheduleMode implements Mode {
  readonly #host: ModeHost;
  readonly #request: LatestRequest;
  #state: ReturnType<typeof readPlan>;
  #answer: Answer | undefined;
  #askedIn: Translator | undefined;
  #tool: Tool = 'pins';
  /** It holds only for the plan that the edit left, whatever else changes that. */
  #lastEdit: Edit | undefined;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#state = readPlan(host);
    this.#request = new LatestRequest(() => {
      if (this.#request.state === 'failed') this.#answer = undefined;
      host.requestUpdate();
    });
  }

  get queens() {
    return this.#answer?.runs.map(({ slot, lane }): Square => [slot, lane]) ?? [];
  }

  get settled() {
    return this.#request.settled;
  }

  load(): void {
    const before = this.#plan;
    this.#state = readPlan(this.#host);
    this.#askedIn = this.#host.translator;
    const { plan, rank } = this.#state;
    if (JSON.stringify(plan) !== JSON.stringify(this.#lastEdit?.plan)) this.#lastEdit = undefined;
    if (plan.jobs.length !== before.jobs.length) this.#answer = undefined;
    const batch = batchOf(plan, this.#askedIn);
    this.#request.ask(
      (signal) => answerFor(batch, rank, signal),
      (answer) => {
        this.#answer = answer;
      },
    );
  }

  close(): void {
    this.#answer = undefined;
    this.#request.reset();
  }

  render() {
    const { translator } = this.#host;
    // The default names follow the language, and the solver's answer holds them.
    if (translator !== this.#askedIn) this.load();
    const say = translator.speaker(scheduleMessages);
    const plan = this.#plan;
    const answer = this.#request.state === 'slow' ? undefined : this.#answer;
    const constraints = [...plan.pins, ...plan.closures];
    return html`<div class="schedule">
      ${this.#faults().map((text) => html`<p class="error" role="alert">${text}</p>`)}
      <div class="row toolbar">${this.#tools()} ${this.#pager(answer)}</div>
      ${timeline(plan, answer, this.#timelineActions, translator)}
      ${editNotice(this.#lastEdit?.notice, this.#noticeActions, translator)}
      <div class="trouble" role="status">${this.#trouble(answer)}</div>
      <div class="row actions">
        <p class="hint" id="timeline-help" part="edit">${this.#host.offers('edit') ? say(`${this.#tool}Help`) : nothing}</p>
        <button part="edit"
          type="button"
          aria-disabled=${constraints.length === 0}
          @click=${() => constraints.length > 0 && this.#apply(clear(plan, constraints))}
        >
          ${say('clear')}
        </button>
        <button part="export" type="button" aria-disabled=${!answer?.count && !this.#request.busy} @click=${this.#export}>
          ${say('export')}
        </button>
      </div>
      ${nameLists(plan, answer, this.#nameActions, translator)}
    </div>`;
  }

  get #plan(): Plan {
    return this.#state.plan;
  }

  /** The alternative last asked for, unless it has turned out not to exist. */
  get #rank(): number {
    const { rank } = this.#state;
    return rank < (this.#answer?.count ?? Infinity) ? rank : 0;
  }

  #faults(): string[] {
    const say = this.#host.translator.speaker(scheduleMessages);
    const { faults, rank } = this.#state;
    const texts = faults.map((fault) => say(fault.kind, fault));
    if (!this.#answer?.overshot || this.#request.busy) return texts;
    return [...texts, say('badAlternative', { value: String(rank + 1) })];
  }

  #tools() {
    const say = this.#host.translator.speaker(scheduleMessages);
    const tool = (name: Tool) => {
      const take = () => {
        this.#tool = name;
        this.#host.requestUpdate();
      };
      return html`<button type="button" aria-pressed=${this.#tool === name} @click=${take}>
        ${icon(name)} ${say(name)}
      </button>`;
    };
    return html`<div class="tools" part="edit" role="group" aria-label=${say('tools')}>
      ${tool('pins')} ${tool('closures')}
    </div>`;
  }

  #pager(answer: Answer | undefined) {
    const { translator } = this.#host;
    const say = translator.speaker(scheduleMessages);
    const count = this.#answer?.count ?? 0;
    const rank = this.#rank;
    // A press that comes before the first answer asks for the next alternative instead.
    const awaited = !this.#answer && this.#request.busy;
    const step = (by: number) => () => this.#edit(this.#plan, rank + by, true);
    const position = () => {
      if (this.#request.state === 'slow') return translator.speaker(partMessages)('working');
      if (!answer) return nothing;
      return count > 0 ? say('position', { number: answer.rank + 1, count }) : say('impossible');
    };
    return html`<div class="pager" part="pager">
      ${iconButton('previous', say('previous'), step(-1), rank > 0)}
      <p class="title" role="status">${position()}</p>
      ${iconButton('next', say('next'), step(1), rank + 1 < count || awaited)}
    </div>`;
  }

  #trouble(answer: Answer | undefined) {
    const { translator } = this.#host;
    const { state, error } = this.#request;
    if (state === 'failed') return retryNotice(error, translator, () => this.load());
    if (answer?.count !== 0) return nothing;
    const drop = () => this.#apply(clear(this.#plan, answer.giveUp));
    return impasse(this.#plan, answer.giveUp, drop, translator);
  }

  #edit(plan: Plan, rank = 0, transient = false): void {
    this.#host.change(writePlan(plan, rank), transient);
  }

  #apply(edit: Edit): void {
    this.#lastEdit = edit;
    if (edit.plan !== this.#plan) this.#edit(edit.plan);
    this.#host.requestUpdate();
  }

  readonly #noticeActions: NoticeActions = {
    accept: ({ offer, other }) =>
      this.#apply(offer === 'undo' ? { plan: other } : withMovedPin(this.#plan, other)),
    dismiss: () => this.#apply({ plan: this.#plan }),
  };

  readonly #timelineActions: TimelineActions = {
    toggle: (cell) => this.#apply(toggle(this.#plan, this.#tool, cell)),
    free: (cell) => this.#edit(freed(this.#plan, [cell])),
  };

  readonly #nameActions: NameActions = {
    rename: (side, index, name) =>
      this.#edit(renamed(this.#plan, side, index, name), this.#rank, true),
    add: () => this.#edit(extended(this.#plan)),
    remove: (side, index) => this.#apply(remove(this.#plan, side, index)),
  };

  /** An edit made just before the press is still on its way, and belongs in the file. */
  readonly #export = async (event: Event): Promise<void> => {
    const page = (event.currentTarget as Element).closest('.schedule');
    while (this.#request.busy) await this.#request.settled;
    // The file tells jobs and lanes apart by name alone.
    const repeated = page?.querySelector<HTMLElement>('.names [aria-invalid="true"]');
    repeated?.focus();
    if (repeated || !this.#answer?.count) return;
    const { csv, rank } = this.#answer;
    const name = this.#host.translator.speaker(scheduleMessages)('file', { number: rank + 1 });
    download(new Blob([BYTE_ORDER_MARK, csv], { type: 'text/csv;charset=utf-8' }), name);
  };
}
