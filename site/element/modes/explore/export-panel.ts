import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { CopyRefused, copyImage, copyText } from '../../parts/clipboard.ts';
import { download } from '../../parts/download.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { retryNotice } from '../../parts/notices.ts';
import type { Picture } from '../../parts/picture.ts';
import { exportMessages } from './export-messages.ts';
import { type BoardFile, boardFile, type ExportFormat, FORMATS, NothingToExport } from './files.ts';
import { LARGEST_GRID } from './settings.ts';

type Action = 'copy' | 'download';
type MessageKey = keyof typeof exportMessages.en;

/** Copies or downloads the board that the visitor has asked for, waiting for it if need be. */
export class ExportPanel {
  readonly #request: LatestRequest;
  readonly #finalPicture: () => Promise<Picture | undefined>;
  #format: ExportFormat = 'list';
  #outcome: { failed: boolean; sentences: MessageKey[] } | undefined;

  constructor(changed: () => void, finalPicture: () => Promise<Picture | undefined>) {
    this.#request = new LatestRequest(changed);
    this.#finalPicture = finalPicture;
  }

  /** For when the board changes. A file that is being written is still delivered. */
  forgetOutcome(): void {
    if (!this.#request.busy) this.close();
  }

  close(): void {
    this.#outcome = undefined;
    this.#request.reset();
  }

  render(picture: Picture | undefined, translator: Translator) {
    const say = translator.speaker(exportMessages);
    const { state, error } = this.#request;
    const choose = (event: Event) => {
      this.#format = (event.target as HTMLSelectElement).value as ExportFormat;
      this.forgetOutcome();
    };
    const button = (action: Action) => {
      const press = (event: Event) => this.#write(action, event.target as HTMLElement, translator);
      return html`<button type="button" @click=${press}>${say(action)}</button>`;
    };
    const sentences = state === 'slow' ? (['writing'] as const) : (this.#outcome?.sentences ?? []);
    const renumbered = FORMATS[this.#format].fromZero && translator.coordinates !== '0';
    return html`<select aria-label=${say('format')} @change=${choose}>
        ${(Object.keys(FORMATS) as ExportFormat[]).map(
          (name) => html`<option value=${name}>${say(name)}</option>`,
        )}
      </select>
      <div class="row">${button('copy')} ${button('download')}</div>
      ${renumbered ? html`<p class="caption">${say('fromZero')}</p>` : nothing}
      <p class=${this.#outcome?.failed ? 'caption error' : 'caption'} role="status">${sentences.map((key) => say(key)).join(' ')}</p>
      ${state === 'failed' ? retryNotice(error, translator, () => this.#request.retry()) : nothing}
      ${placement(picture, translator)}`;
  }

  #write(action: Action, themed: HTMLElement, translator: Translator): void {
    const format = this.#format;
    this.#outcome = undefined;
    this.#request.ask(
      async (signal) => {
        const file = this.#finalPicture().then(async (picture) => {
          const written = await boardFile(picture, format, { themed, translator, signal });
          signal.throwIfAborted();
          return written;
        });
        try {
          if (action === 'copy') await copy(file, format);
          const { blob, name, remarks } = await file;
          if (action === 'download') download(blob, name);
          return done([action === 'copy' ? 'copied' : 'downloaded', ...remarks]);
        } catch (error) {
          if (error instanceof NothingToExport) return refused(error.why);
          if (error instanceof CopyRefused) return refused('copyRefused');
          throw error;
        }
      },
      (outcome) => {
        this.#outcome = outcome;
      },
    );
  }
}

const done = (sentences: MessageKey[]) => ({ failed: false, sentences });
const refused = (why: MessageKey) => ({ failed: true, sentences: [why] });

/** Takes a promise, since the clipboard must be claimed during the click. */
function copy(file: Promise<BoardFile>, format: ExportFormat): Promise<void> {
  const blob = file.then((written) => written.blob);
  return format === 'png' ? copyImage(blob) : copyText(blob.then((text) => text.text()));
}

/** The solution in a line of text, in the coordinates of the board beside it. */
function placement(picture: Picture | undefined, translator: Translator) {
  const columns = picture?.columns;
  if (!columns || columns.length > LARGEST_GRID) return nothing;
  const numbering = translator.numbering(columns.length);
  const chess = translator.coordinates === 'a1';
  const names = Array.from(
    columns,
    (column, row) => numbering.column(column) + (chess ? numbering.row(row) : ''),
  );
  return html`<div>
    <p class="caption">${translator.speaker(exportMessages)(chess ? 'squares' : 'placement')}</p>
    <p class="placement">${names.join(' ')}</p>
  </div>`;
}
