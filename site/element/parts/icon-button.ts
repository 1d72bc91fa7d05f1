import { html } from 'lit';

const PATHS = {
  previous: 'M12.5 4.5 7 10l5.5 5.5',
  next: 'M7.5 4.5 13 10l-5.5 5.5',
  minus: 'M4.5 10h11',
  plus: 'M4.5 10h11M10 4.5v11',
};

/** A square button. It is never `disabled`, which would throw the keyboard's focus away. */
export function iconButton(
  icon: keyof typeof PATHS,
  name: string,
  press: () => void,
  enabled = true,
) {
  return html`<button
    type="button"
    class="icon-button"
    aria-label=${name}
    title=${name}
    aria-disabled=${!enabled}
    @click=${() => enabled && press()}
  >
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[icon]} /></svg>
  </button>`;
}
