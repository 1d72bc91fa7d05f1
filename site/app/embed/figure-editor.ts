/** Draws a figure by clicks, on a grid that lies over the preview's first board. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { Numbering } from '../../element/board/numbering.ts';
import type { Square } from '../../element/board/view.ts';
import type { Translator } from '../../element/i18n/translator.ts';
import { inputGrid } from '../../element/input/input-board.ts';
import { same } from '../../element/parts/squares.ts';
import type { Changes } from './attributes.ts';
import { embedMessages } from './messages.ts';
import { LARGEST_FIGURE } from './picture.ts';
import { showsError } from './preview.ts';

/** Each is named after the attribute that it edits. */
const TOOLS = ['queens', 'blocked', 'highlight', 'arrows', 'labels'] as const;
type Tool = (typeof TOOLS)[number];

/** 2 after 1, and B after A. Any other label repeats. */
function labelAfter(text: string): string {
  if (/^\d{1,3}$/.test(text)) return String(Number(text) + 1);
  return /^[a-y]$/i.test(text) ? String.fromCharCode(text.charCodeAt(0) + 1) : text;
}

/** The words of one list, each with its squares written as "row,column" even if it has a chess name. */
function wordsOf(preview: Element, tool: Tool): string[] {
  const n = sizeOf(preview);
  const chess = new Numbering('a1', n);
  const files = Array.from({ length: n }, (_, column) => chess.column(column));
  const numbered = (name: string, file: string, rank: string) => {
    const column = files.indexOf(file.toLowerCase());
    return column < 0 ? name : `${chess.rowNumbered(Number(rank))},${column}`;
  };
  return (preview.getAttribute(tool)?.match(/\S+/g) ?? []).map((word) =>
    word.replace(/^[^=]*/, (squares) =>
      squares.replace(/->|[>→]/, '-').replace(/([a-z]+)(\d+)/gi, numbered),
    ),
  );
}

const sizeOf = (preview: Element) => Number(preview.getAttribute('n') ?? 8);

export interface Drawing {
  choose(changes: Changes): void;
  undo(): void;
}

export class FigureEditor {
  readonly #drawing: Drawing;
  #tool: Tool = 'queens';
  #label = '1';
  /** The first square of an arrow that has yet to be given its second. */
  #tail: Square | undefined;

  constructor(drawing: Drawing) {
    this.#drawing = drawing;
  }

  tools(preview: Element, canUndo: boolean, translator: Translator) {
    const say = translator.speaker(embedMessages);
    const pick = (tool: Tool) => {
      this.#tool = tool;
      this.#tail = undefined;
      this.#drawing.choose({});
    };
    const type = (event: Event) => {
      this.#label = (event.target as HTMLInputElement).value.replace(/\s/g, '');
    };
    const clear = () => {
      this.#tail = undefined;
      this.#drawing.choose(Object.fromEntries(TOOLS.map((tool) => [tool, null])));
    };
    const undo = () => {
      this.#tail = undefined;
      this.#drawing.undo();
    };
    const how = say(this.#tail ? 'hint-tip' : `hint-${this.#tool}`);
    const filmstrip = preview.hasAttribute('strategy') || preview.hasAttribute('steps');
    const hint = filmstrip ? `${how} ${say('hint-filmstrip')}` : how;
    const labelField = html`<input aria-label=${say('labelText')} size="4" maxlength="4" autocomplete="off" .value=${live(this.#label)} @input=${type} />`;
    return html`<div class="tools">
        <fieldset aria-label=${say('tool')}>
          ${TOOLS.map((tool) => html`<label><input type="radio" name="tool" .checked=${live(tool === this.#tool)} @change=${() => pick(tool)} />${say(`tool-${tool}`)}</label>`)}
        </fieldset>
        ${this.#tool === 'labels' ? labelField : nothing}
        <button class="button" type="button" aria-disabled=${!canUndo} @click=${undo}>${say('undo')}</button>
        <button class="button" type="button" @click=${clear}>${say('clear')}</button>
      </div>
      <p class="hint" role="status">${showsError(preview) ? say('hint-error') : hint}</p>`;
  }

  /** The content of the element's slot. */
  squares(preview: Element, translator: Translator) {
    const size = sizeOf(preview);
    if (!Number.isInteger(size) || size < 1 || size > LARGEST_FIGURE) return nothing;
    const say = translator.speaker(embedMessages);
    const [queens = [], blocked = [], highlight = [], arrows = [], labels = []] = TOOLS.map(
      (tool) => wordsOf(preview, tool),
    );
    const squareOf = (word: string) => word.split(/[,=]/, 2).map(Number) as Square;
    const view = {
      size,
      queens: queens.map(squareOf),
      blocked: blocked.map(squareOf),
      labels: labels.map((word) => [squareOf(word), word.slice(word.indexOf('=') + 1)] as const),
    };
    const describe = (square: Square) =>
      [
        highlight.includes(`${square}`) && say('highlighted'),
        arrows.some((arrow) => arrow.split('-').includes(`${square}`)) && say('hasArrow'),
      ]
        .filter(Boolean)
        .join(', ');
    const input = {
      name: say('drawingBoard'),
      activate: (square: Square) => this.#drawing.choose(this.#press(square, preview)),
      describe,
      selected: this.#tail,
    };
    return html`<div slot="squares">${inputGrid(view, input, translator)}</div>`;
  }

  /** Adds what the tool draws, or takes it away if it is there. */
  #press(square: Square, preview: Element): Changes {
    const tool = this.#tool;
    let name = `${square}`;
    if (tool === 'arrows') {
      const tail = this.#tail;
      this.#tail = tail ? undefined : square;
      if (!tail || same(tail, square)) return {};
      name = `${tail}-${square}`;
    }
    const words = wordsOf(preview, tool);
    const kept = words.filter((word) => word.split('=')[0] !== name);
    if (kept.length < words.length) return { [tool]: kept.join(' ') || null };
    if (tool === 'labels') {
      const text = this.#label || '1';
      this.#label = labelAfter(text);
      name += `=${text}`;
    }
    return { [tool]: [...words, name].join(' ') };
  }
}
