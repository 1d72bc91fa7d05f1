// Where the text goes in, with the settings that say what it should hold.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../i18n/translator.ts';
import type { ModeHost } from '../../mode.ts';
import { checkMessages } from './messages.ts';
import { chosenReadings } from './readings.ts';
import { expectsAll, FIRST_PAGE } from './settings.ts';
import { MOST_EDITED_CHARACTERS, MOST_LINKED_CHARACTERS, type Source } from './source.ts';

export function editor(source: Source, host: ModeHost) {
  const { translator } = host;
  const say = translator.speaker(checkMessages);
  const { text } = source;
  const choose = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    // Otherwise the same file, written anew by its program, could not be chosen again.
    picker.value = '';
    if (file) source.replace(file);
  };
  const setAll = (event: Event) =>
    host.change({ all: (event.target as HTMLInputElement).checked ? 'true' : null });
  const setSize = (event: Event) =>
    host.change({ size: (event.target as HTMLInputElement).value || null, ...FIRST_PAGE }, true);

  return html`<div class="editor" part="edit">
    <label class="title" for="text">${say('output')}</label>
    <textarea
      id="text"
      class=${typeof text === 'string' ? '' : 'short'}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-describedby="text-note"
      placeholder=${say(typeof text === 'string' ? 'placeholder' : 'placeholderInstead')}
      .value=${live(typeof text === 'string' ? text : '')}
      @input=${(event: Event) => source.edit((event.target as HTMLTextAreaElement).value)}
      @paste=${(event: ClipboardEvent) => divertPaste(event, source)}
    ></textarea>
    ${typeof text === 'string' ? nothing : fileCard(text, translator)}
    <div class="row actions">
      <label class="picker">${say('chooseFile')}<input type="file" @change=${choose} /></label>
      <button type="button" aria-disabled=${text === ''} @click=${() => source.replace('')}>
        ${say('clear')}
      </button>
    </div>
    <p class="hint" id="text-note">${sharingNote(text, host)}</p>
    <label class="setting">
      <input type="checkbox" role="switch" .checked=${live(expectsAll(host))} @change=${setAll} />
      ${say('all')}
    </label>
    <label class="setting">
      <input
        class="size"
        inputmode="numeric"
        autocomplete="off"
        placeholder=${say('anySize')}
        .value=${live(host.getAttribute('size') ?? '')}
        @input=${setSize}
      />
      ${say('size')}
    </label>
    ${chosenReadings(host)}
  </div>`;
}

/** Files and very long texts go round the text area, which would freeze on laying them out. */
function divertPaste(event: ClipboardEvent, source: Source): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const diverted = text.length > MOST_EDITED_CHARACTERS ? text : undefined;
  const pasted = text === '' ? event.clipboardData?.files[0] : diverted;
  if (!pasted) return;
  event.preventDefault();
  source.replace(pasted);
}

function fileCard(file: Blob, translator: Translator) {
  const name = file instanceof File ? file.name : translator.speaker(checkMessages)('pasted');
  return html`<p class="file"><b>${name}</b> <span>${fileSize(file.size, translator)}</span></p>`;
}

function fileSize(bytes: number, { language }: Translator): string {
  const [unit, length] = bytes >= 1e6 ? ['megabyte', 1e6] : ['kilobyte', 1e3];
  const style = { style: 'unit', unit, maximumSignificantDigits: 3 } as const;
  return new Intl.NumberFormat(language, style).format(bytes / length);
}

function sharingNote(text: string | Blob, host: ModeHost) {
  const say = host.translator.speaker(checkMessages);
  if (text instanceof File) return say('fileNotLinked');
  if (text === '' || host.getAttribute('text') !== null) return nothing;
  return say('tooLongToLink', { limit: MOST_LINKED_CHARACTERS });
}
