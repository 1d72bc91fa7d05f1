import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Translator } from '../../element/i18n/translator.ts';
import { MODES, type ModeName } from '../../element/modes/index.ts';
import { LISTING_LANGUAGES } from '../../element/modes/learn/listings/index.ts';
import { PANES } from '../../element/modes/learn/settings.ts';
import { typedNumber } from '../../element/parts/whole-number.ts';
import { THEMES } from '../../element/presentation.ts';
import type { Strategy } from '../../lib/index.ts';
import type { Chosen } from './attributes.ts';
import { type EmbedMessage, embedMessages } from './messages.ts';

/** Written as keys, so that the compiler holds the menu to the API's names, all of them. */
const STRATEGIES = Object.keys({
  auto: true,
  'brute-force': true,
  backtrack: true,
  propagate: true,
  'min-conflicts': true,
  construct: true,
} satisfies Record<Strategy, true>);

/** Sets an attribute, or with null removes it. */
export type Choose = (name: string, value: string | null) => void;

/** The builder's form. Values are shown as they are written in the snippet. */
export function fields(chosen: Chosen, choose: Choose, translator: Translator) {
  const say = translator.speaker(embedMessages);
  const modes = Object.keys(MODES) as ModeName[];
  const mode = modes.find((name) => name === chosen.get('mode')) ?? 'board';
  const set = (name: string) => (event: Event) => {
    const { value } = event.target as HTMLInputElement;
    const number = name === 'position' ? undefined : typedNumber(value, translator.language);
    choose(name, number?.toString() ?? (value || null));
  };

  const text = (name: EmbedMessage, example: string) =>
    html`<label>${say(name)}<input placeholder=${example} autocomplete="off" .value=${chosen.get(name) ?? ''} @change=${set(name)} /></label>`;
  /** The first value is the default, which needs no attribute. */
  const menu = (name: EmbedMessage, values: readonly string[]) =>
    html`<label>${say(name)}<select @change=${set(name)}>
      ${values.map((value, i) => html`<option value=${i ? value : ''} .selected=${live(value === (chosen.get(name) ?? values[0]))}>${value}</option>`)}
    </select></label>`;
  const box = (label: string, checked: boolean, toggle: () => void) =>
    html`<label><input type="checkbox" .checked=${live(checked)} @change=${toggle} />${label}</label>`;
  const subset = (name: EmbedMessage, all: readonly string[], none: string) => {
    const shown = (word: string) => chosen.get(name)?.split(' ').includes(word) ?? true;
    const toggle = (word: string) => {
      const words = all.filter((other) => shown(other) !== (other === word));
      choose(name, words.length === all.length ? null : words.join(' ') || none);
    };
    return html`<fieldset><legend>${say(name)}</legend>${all.map((word) => box(word, shown(word), () => toggle(word)))}</fieldset>`;
  };
  const has = (name: string) => MODES[mode].options.some((option) => option === name);
  const readonly = chosen.has('readonly');

  return [
    menu('mode', modes),
    mode !== 'check' && text('n', '8'),
    mode !== 'check' && mode !== 'schedule' && text('position', '-1 -1 -1 3 1 -1 -1 -1'),
    has('solution') && text('solution', '1'),
    has('seed') && text('seed', ''),
    has('strategy') && menu('strategy', STRATEGIES),
    has('step') && text('step', '0'),
    has('listing') && menu('listing', LISTING_LANGUAGES),
    menu('theme', THEMES),
    menu('coordinates', ['0', '1', 'a1']),
    menu('lang', ['auto', 'en', 'es']),
    has('panes') && subset('panes', PANES, ''),
    mode !== 'board' && subset('controls', MODES[mode].controls, 'none'),
    mode !== 'board' &&
      html`<div class="switch">${box(say('readonly'), readonly, () => choose('readonly', readonly ? null : ''))}</div>`,
  ].map((field) => field || '');
}
