import { html } from 'lit';
import type { Format } from '../../../lib/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import type { Picture } from '../../parts/picture.ts';
import { exploreMessages } from './messages.ts';

export type ExportFormat = Format | 'png';

/** The compiler asks for an entry here when the solver learns a format. */
const EXTENSIONS: Record<ExportFormat, string> = {
  list: 'txt',
  grid: 'txt',
  matrix: 'txt',
  json: 'json',
  fen: 'fen',
  algebraic: 'txt',
  pairs: 'txt',
  csv: 'csv',
  png: 'png',
  svg: 'svg',
  latex: 'tex',
  dimacs: 'cnf',
  minizinc: 'mzn',
};

/** Copies or downloads the board on show. */
export class ExportPanel {
  readonly writing: LatestRequest;
  #format: ExportFormat = 'list';
  #outcome: 'copied' | 'downloaded' | 'copyRefused' | undefined;

  constructor(changed: () => void) {
    this.writing = new LatestRequest(changed);
  }

  reset(): void {
    this.#outcome = undefined;
    this.writing.reset();
  }

  render(picture: Picture | undefined, translator: Translator) {
    const say = translator.speaker(exploreMessages);
    const { state, error } = this.writing;
    const choose = (event: Event) => {
      this.#format = (event.target as HTMLSelectElement).value as ExportFormat;
      this.reset();
    };
    const button = (action: 'copy' | 'download') => {
      const press = (event: Event) =>
        picture && this.#write(action, picture, event.currentTarget as HTMLElement);
      return html`<button type="button" @click=${press}>${say(action)}</button>`;
    };
    const outcome = state === 'slow' ? 'writing' : this.#outcome;
    return html`<select aria-label=${say('format')} @change=${choose}>
        ${(Object.keys(EXTENSIONS) as ExportFormat[]).map(
          (name) => html`<option value=${name}>${say(name)}</option>`,
        )}
      </select>
      <div class="row">${button('copy')} ${button('download')}</div>
      <p class=${state === 'failed' ? 'caption error' : 'caption'} role="status">
        ${state === 'failed' ? translator.explain(error) : outcome && say(outcome)}
      </p>`;
  }

  #write(action: 'copy' | 'download', picture: Picture, place: HTMLElement): void {
    const format = this.#format;
    this.#outcome = undefined;
    this.writing.ask(
      async (signal) => {
        const { boardFile, copy, download } = await import('./files.ts');
        const file = await boardFile(picture, format, place, signal);
        signal.throwIfAborted();
        if (action === 'copy') return (await copy(file)) ? 'copied' : 'copyRefused';
        download(file, `queens-${picture.problem.n}.${EXTENSIONS[format]}`);
        return 'downloaded';
      },
      (outcome) => {
        this.#outcome = outcome;
      },
    );
  }
}
