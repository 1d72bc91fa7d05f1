// The entry of nqueens-element.js: importing it defines <n-queens>.
import { NQueensElement } from './n-queens.ts';

export type { Square } from './board/view.ts';
export type { Change } from './mode.ts';
export { NQueensElement };

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }
}

// A server that renders the page has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get('n-queens')) {
  // The `@property` rule of tokens.css, which counts for nothing inside a shadow root.
  globalThis.CSS?.registerProperty?.({
    name: '--nq-rem',
    syntax: '<length>',
    inherits: true,
    initialValue: '16px',
  });
  customElements.define('n-queens', NQueensElement);
}
