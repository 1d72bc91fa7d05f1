import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Say } from '../../i18n/translator.ts';
import type { LearnMessage } from './messages.ts';
import { CHOICES, type LearnSettings } from './settings.ts';

/** Makes a visitor's choice. */
export type Choose = (change: Partial<LearnSettings>) => void;
type ChoiceName = keyof typeof CHOICES;

/** A menu for one setting. The catalogue names it, and each of its choices. */
export function select(
  name: ChoiceName,
  settings: LearnSettings,
  choose: Choose,
  say: Say<LearnMessage>,
) {
  const choices = CHOICES[name];
  const pick = (event: Event) =>
    choose({ [name]: choices[(event.target as HTMLSelectElement).selectedIndex] });
  return html`<select id=${name} aria-label=${say(name)} @change=${pick}>
    ${choices.map(
      (choice) =>
        html`<option .selected=${live(choice === settings[name])}>${typeof choice === 'number' ? choice : say(choice)}</option>`,
    )}
  </select>`;
}

export function labelledSelect(...args: Parameters<typeof select>) {
  const [name, , , say] = args;
  return html`<div class="field" part="settings"><label for=${name}>${say(name)}</label>${select(...args)}</div>`;
}
