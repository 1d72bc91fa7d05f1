import { AsyncDirective, directive } from 'lit/async-directive.js';

class Redrawable extends AsyncDirective {
  override render(draw: () => unknown, takeRedraw: (redraw: () => void) => void) {
    takeRedraw(() => this.isConnected && this.setValue(draw()));
    return draw();
  }
}

/** Shows what `draw` returns, and hands out a function that draws it again without its host. */
export const redrawable = directive(Redrawable);
