// The list of saved counts, with the buttons that resume, export, discard and import them.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { ModeHost } from '../../../mode.ts';
import { LatestRequest } from '../../../parts/latest-request.ts';
import { isEmptyBoard } from '../settings.ts';
import { exportSave, type Imported, importSave } from './files.ts';
import { savingMessages } from './messages.ts';
import { type Damaged, keyOf, type Save, slotOf } from './save.ts';
import type { SavedCounts } from './saved-counts.ts';
import { discard } from './store.ts';

export interface PanelActions {
  /** Turns to the save's board, and carries on if it is unfinished. */
  open(save: Save): void;
  imported(imported: Imported): void;
  discarded(save: Save): void;
}

/** The key of the board on show, and whether this element is counting it. */
interface Present {
  readonly key: string;
  readonly busy: boolean;
  /** It is busy and not paused, so the figure on show is ahead of the save. */
  readonly running: boolean;
}

const slotFor = (entry: Save | Damaged) => ('slot' in entry ? entry.slot : slotOf(entry));
const rootOf = (event: Event) => (event.target as Element).getRootNode() as ShadowRoot;

export class SavesPanel {
  readonly #host: ModeHost;
  readonly #savedCounts: SavedCounts;
  readonly #actions: PanelActions;
  readonly #importing = new LatestRequest(() => this.#host.requestUpdate());
  #fileName = '';
  #lastAction: 'imported' | 'notImported' | 'discarded' | undefined;
  /** The slot whose discarding awaits a yes. */
  #discarding: string | undefined;

  constructor(host: ModeHost, savedCounts: SavedCounts, actions: PanelActions) {
    this.#host = host;
    this.#savedCounts = savedCounts;
    this.#actions = actions;
  }

  close(): void {
    this.#importing.reset();
  }

  render(present: Present) {
    const say = this.#say;
    const { saves, damaged, lasting, unread } = this.#savedCounts.contents;
    // An order that saving does not change, so that no button moves from under the pointer.
    const sorted = saves.toSorted(
      (a, b) => b.problem.n - a.problem.n || slotOf(a).localeCompare(slotOf(b)),
    );
    const entries = [...sorted, ...damaged];
    const row = (entry: Save | Damaged, index: number) =>
      this.#row(entry, `save-${index}`, present);
    return html`<section class="card saves" part="export" aria-labelledby="saves">
      <div class="saves-head">
        <span class="title" id="saves" tabindex="-1">${say('saves')}</span>
        <label class="picker" part="edit">
          ${say('import')}<input type="file" @change=${this.#import} />
        </label>
      </div>
      <div role="status">
        ${lasting ? nothing : html`<p class="error">${say('notLasting')}</p>`}
        ${unread ? html`<p class="error">${say('unread')}</p>` : nothing} ${this.#notice()}
      </div>
      ${entries.length > 0 ? html`<ul>${repeat(entries, slotFor, row)}</ul>` : nothing}
      <p class="note">
        ${say(entries.length > 0 ? 'exportNote' : 'emptyNote')}
        <code>nqueens count --checkpoint ${say('file')}</code>
      </p>
    </section>`;
  }

  get #say() {
    return this.#host.translator.speaker(savingMessages);
  }

  #notice() {
    const name = this.#fileName;
    if (this.#importing.state !== 'failed') {
      return this.#lastAction ? html`<p>${this.#say(this.#lastAction, { name })}</p>` : nothing;
    }
    const reason = this.#host.translator.explain(this.#importing.error);
    return html`<p class="error" role="alert">${this.#say('refused', { name, reason })}</p>`;
  }

  #row(entry: Save | Damaged, id: string, present: Present) {
    const say = this.#say;
    const save = 'slot' in entry ? undefined : entry;
    const key = save && keyOf(save);
    const current = key === present.key;
    const underWay = save?.finished === false;
    const elsewhere = underWay && this.#savedCounts.elsewhere.has(key ?? '');
    const inUse = elsewhere || (underWay && current && present.busy);
    const asking = this.#discarding === slotFor(entry) && !inUse;
    const saved = save?.savedAt ? say('savedAt', { savedAt: save.savedAt }) : nothing;
    const when = elsewhere ? say('inUse') : saved;
    const button = (name: string, press: (event: Event) => void, enabled = true, part = '') =>
      html`<button
        type="button"
        part=${part || nothing}
        aria-describedby=${id}
        aria-disabled=${!enabled}
        @click=${(event: Event) => enabled && press(event)}
      >
        ${name}
      </button>`;
    const open = (event: Event) => {
      const root = rootOf(event);
      if (save) this.#actions.open(save);
      // This button is about to go. The count's own comes next, once the new board is drawn.
      setTimeout(() => root.querySelector<HTMLElement>('.actions .primary')?.focus());
    };
    const ask = () => {
      this.#discarding = asking ? undefined : slotFor(entry);
      this.#host.requestUpdate();
    };
    // Discard turns into Keep where it stands, so that a double click destroys nothing.
    return html`<li aria-current=${current}>
      <div id=${id}>
        ${'slot' in entry ? this.#damage(entry) : this.#summary(entry, current && present.running)}
        <p class="when">
          ${asking ? html`<b class="error" role="alert">${say('confirm')}</b>` : when}
        </p>
      </div>
      <div class="save-actions">
        ${
          save && !current && !asking
            ? button(say(underWay ? 'resume' : 'show'), open, !elsewhere, 'edit')
            : nothing
        }
        ${
          asking
            ? button(say('reallyDiscard'), (event) => this.#discard(entry, event), true, 'edit')
            : button(say('export'), () => exportSave(entry), entry.text !== undefined)
        }
        ${button(say(asking ? 'keep' : 'discard'), ask, !inUse, 'edit')}
      </div>
    </li>`;
  }

  #summary(save: Save, running: boolean) {
    const say = this.#say;
    const { problem, distinct, fraction, finished } = save;
    const count = this.#host.translator.integer(save.count);
    const squares = { queens: problem.queens.length, blocked: problem.blocked.length };
    return html`<p>
        <b>${say(distinct ? 'distinctBoard' : 'board', { n: problem.n })}</b>
        ${isEmptyBoard(save) ? nothing : say('squares', squares)}
      </p>
      <p>${say(finished ? 'total' : running ? 'lastSave' : 'partial', { fraction, count })}</p>`;
  }

  #damage({ error }: Damaged) {
    const say = this.#say;
    const reason = error ? this.#host.translator.explain(error) : say('notASave');
    return html`<p class="error">${say('damaged', { reason })}</p>`;
  }

  async #discard(entry: Save | Damaged, event: Event): Promise<void> {
    rootOf(event).getElementById('saves')?.focus();
    this.#discarding = undefined;
    this.#importing.reset();
    await discard(slotFor(entry));
    await this.#savedCounts.refresh();
    this.#lastAction = 'discarded';
    if (!('slot' in entry)) this.#actions.discarded(entry);
    this.#host.requestUpdate();
  }

  readonly #import = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Or the same file, further along, could not be chosen again.
    input.value = '';
    if (!file) return;
    this.#fileName = file.name;
    this.#lastAction = undefined;
    this.#importing.ask(
      async (signal) => {
        const imported = await importSave(file, signal);
        await this.#savedCounts.refresh();
        return imported;
      },
      (imported) => {
        this.#lastAction = imported.taken ? 'imported' : 'notImported';
        this.#actions.imported(imported);
      },
    );
  };
}
