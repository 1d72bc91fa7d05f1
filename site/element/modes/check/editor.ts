// Where the text goes in, with the settings that say what it should hold.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../i18n/translator.ts';
import type { ModeHost } from '../../mode.ts';
import { action } from './action.ts';
import type { FileOrFolder } from './drop-target.ts';
import { type CheckInput, MOST_EDITED_CHARACTERS, MOST_LINKED_CHARACTERS } from './input.ts';
import { checkMessages } from './messages.ts';
import { chosenReadings, undoButtons } from './readings.ts';
import { badSize, expectsAll, FIRST_PAGE } from './settings.ts';

export function editor(input: CheckInput, host: ModeHost) {
  const { translator } = host;
  const say = translator.speaker(checkMessages);
  const { text } = input;
  const files = input.marking?.given;
  const typed = typeof text === 'string' && !files;
  const refusedSize = badSize(host);
  const choose = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    const chosen = Array.from(picker.files ?? []);
    // Otherwise the same file, written anew by its program, could not be chosen again.
    picker.value = '';
    input.take(chosen);
  };
  const setAll = (event: Event) =>
    host.change({ all: (event.target as HTMLInputElement).checked ? 'true' : null });
  const setSize = (event: Event) =>
    host.change({ size: (event.target as HTMLInputElement).value || null, ...FIRST_PAGE }, true);

  return html`<div class="editor" part="edit">
    <label class="title" for="text">${say('output')}</label>
    <textarea
      id="text"
      class=${typed ? '' : 'short'}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-describedby="text-note"
      placeholder=${say(typed ? 'placeholder' : 'placeholderInstead')}
      .value=${live(typeof text === 'string' ? text : '')}
      @beforeinput=${noteSelection}
      @input=${(event: Event) => onInput(event, input)}
      @paste=${(event: ClipboardEvent) => divertPaste(event, input)}
    ></textarea>
    ${typeof text === 'string' ? nothing : fileCard(text, translator)}
    ${files ? classCard(files, translator) : nothing}
    ${displacedCard(input, translator)}
    <div class="row actions">
      <label class="picker">${say(files ? 'addFiles' : 'chooseFile')}<input type="file" multiple @change=${choose} /></label>
      <button type="button" aria-disabled=${text === '' && !files} @click=${() => input.replace('')}>
        ${say('clear')}
      </button>
    </div>
    <p class="hint" id="text-note">${files ? say('classNotLinked') : sharingNote(text, host)}</p>
    <label class="setting">
      <input type="checkbox" role="switch" .checked=${live(expectsAll(host))} @change=${setAll} />
      ${say('all')}
    </label>
    <label class="setting">
      <input
        class="size"
        inputmode="numeric"
        autocomplete="off"
        aria-invalid=${refusedSize !== undefined}
        aria-describedby=${refusedSize ? 'size-error' : nothing}
        placeholder=${say('anySize')}
        .value=${live(host.getAttribute('size') ?? '')}
        @input=${setSize}
      />
      ${say('size')}
    </label>
    ${refusedSize ? html`<p class="error" id="size-error" role="alert">${say('badSize', { value: refusedSize })}</p>` : nothing}
    ${undoButtons(chosenReadings(host), translator)}
  </div>`;
}

/** The text areas whose coming input takes the place of all their text. */
const overwritten = new WeakSet<HTMLTextAreaElement>();

function noteSelection(event: InputEvent): void {
  const area = event.target as HTMLTextAreaElement;
  const kept = area.value.slice(0, area.selectionStart) + area.value.slice(area.selectionEnd);
  if (kept.trim() === '') overwritten.add(area);
  else overwritten.delete(area);
}

function onInput(event: Event, input: CheckInput): void {
  const area = event.target as HTMLTextAreaElement;
  input.type(area.value, overwritten.delete(area));
}

/** Very long texts go round the text area, which would freeze on laying them out. */
function divertPaste(event: ClipboardEvent, input: CheckInput): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (text.length <= MOST_EDITED_CHARACTERS) return;
  event.preventDefault();
  input.replace(text);
}

function classCard([first, ...others]: FileOrFolder[], translator: Translator) {
  const more = translator.speaker(checkMessages)('andMore', { count: others.length });
  return html`<p class="file"><b>${first?.name}</b> <span>${others.length > 0 ? more : nothing}</span></p>`;
}

function displacedCard(input: CheckInput, translator: Translator) {
  if (!input.displaced) return nothing;
  const say = translator.speaker(checkMessages);
  return html`<div class="row displaced">
    <p role="status">${say('displaced', { count: input.displaced.rows.length })}</p>
    ${action(say('bringBack'), () => input.bringBack())}
  </div>`;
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
