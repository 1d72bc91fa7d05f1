// The entry of nqueens-element.js: importing it defines <n-queens>.
import { NQueensElement } from './n-queens.ts';

export type { Square } from './board/view.ts';
export { NQueensElement };

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }
}

// A page may well load the script twice, from two addresses.
if (!customElements.get('n-queens')) customElements.define('n-queens', NQueensElement);
