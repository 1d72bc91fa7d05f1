import { html } from 'lit';
import { live } from 'lit/directives/live.js';

/** Where a slider ends until the solver has said how much there is to slide through. */
export const UNKNOWN_END = 100;

interface Span {
  readonly min: number;
  readonly max: number;
  readonly value: number;
}

export function slider(name: string, { min, max, value }: Span, move: (value: number) => void) {
  return html`<label class="slider">
    ${name}
    <input
      type="range"
      min=${min}
      max=${max}
      .value=${live(String(value))}
      @input=${(event: Event) => move((event.target as HTMLInputElement).valueAsNumber)}
    />
  </label>`;
}

/** One of a row of buttons, of which one is on. */
export function option(name: string, on: boolean, choose: () => void) {
  return html`<button type="button" aria-pressed=${on} @click=${choose}>${name}</button>`;
}
