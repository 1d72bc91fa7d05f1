import { html } from 'lit';

/** A board in three shapes, cheap enough to draw by the dozen. Needs `thumbnail.css`. */
export function thumbnail(size: number, columns: ArrayLike<number> = []) {
  let stripes = '';
  for (let line = 1; line < size; line += 2) {
    stripes += `M${line} 0h1v${size}h-1zM0 ${line}h${size}v1H0z`;
  }
  const dots = Array.from(columns, (column, row) => `M${column + 0.5} ${row + 0.5}h0`);
  return html`<svg class="thumbnail" viewBox="0 0 ${size} ${size}" aria-hidden="true">
    <path class="stripes" d=${stripes} /><path class="dots" d=${dots.join('')} />
  </svg>`;
}
