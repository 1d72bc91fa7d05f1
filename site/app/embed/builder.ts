/** The form, the preview and the snippets, which all show one set of attributes. */
import { html, nothing, render } from 'lit';
import type { Translator } from '../../element/i18n/translator.ts';
import { PROBLEM_ATTRIBUTES } from '../../element/mode.ts';
import { recordAddress } from '../address.ts';
import { writeQuery } from '../link.ts';
import { type Changes, type Chosen, inMode, modeOf, withChanges } from './attributes.ts';
import { fields } from './fields.ts';
import { FigureEditor } from './figure-editor.ts';
import { embedMessages } from './messages.ts';
import { Outputs } from './outputs.ts';
import { Preview } from './preview.ts';

/** The preview and the address wait so long for more typing, or more small steps. */
const PAUSE_MS = 300;

export class Builder {
  readonly node = document.createElement('div');
  readonly translator: Translator;
  readonly #preview: Preview;
  readonly #editor = new FigureEditor({
    choose: (changes) => this.#choose(changes),
    undo: () => this.#undo(),
  });
  readonly #outputs: Outputs;
  /** What was last chosen in each mode, to come back to. */
  readonly #left = new Map<string, Chosen>();
  /** The figures that the preview has shown since it became one, ending with the present. */
  #drawings: Chosen[] = [];
  #chosen: Chosen;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** How the address takes the change that waits for the pause. */
  #afterPause: 'push' | 'replace' = 'push';

  constructor(chosen: Chosen, translator: Translator) {
    this.translator = translator;
    this.#chosen = chosen;
    this.#preview = new Preview(chosen, {
      acted: (changes, transient) => {
        this.#take(changes);
        if (transient) this.#catchUpSoon('replace');
        else this.#catchUp('push');
      },
      drawn: () => this.#draw(),
    });
    this.#outputs = new Outputs(translator, {
      current: () => ({ chosen: this.#chosen, preview: this.#preview.element }),
      catchUp: () => this.#catchUp(this.#afterPause),
      changed: () => this.#draw(),
    });
    this.node.className = 'embed';
    this.#noteDrawing();
    this.#draw();
  }

  /** Shows what an address holds. */
  open(chosen: Chosen): void {
    clearTimeout(this.#pause);
    this.#chosen = chosen;
    this.#preview.show(chosen);
    this.#drawings = [];
    this.#noteDrawing();
    this.#draw();
  }

  #take(changes: Changes): void {
    if (changes.mode !== undefined) {
      this.#left.set(modeOf(this.#chosen), this.#chosen);
      this.#chosen = inMode(changes.mode, this.#chosen, this.#left.get(changes.mode ?? 'board'));
      return;
    }
    const editsProblem = PROBLEM_ATTRIBUTES.some((name) => name in changes);
    const unfolds = editsProblem && this.#chosen.has('position') && !('position' in changes);
    const unfolded = unfolds ? this.#preview.unfoldPosition() : {};
    this.#chosen = withChanges(this.#chosen, { ...unfolded, ...changes });
  }

  readonly #choose = (changes: Changes): void => {
    this.#take(changes);
    this.#catchUp('push');
  };

  readonly #type = (changes: Changes): void => {
    this.#take(changes);
    this.#catchUpSoon('push');
  };

  #catchUpSoon(how: 'push' | 'replace'): void {
    clearTimeout(this.#pause);
    this.#afterPause = how;
    // A new preview may have another height, and a button that moves while it is pressed gets no click.
    const unlessPressed = () =>
      this.node.querySelector(':is(a, button):active')
        ? this.#catchUpSoon(how)
        : this.#catchUp(how);
    this.#pause = setTimeout(unlessPressed, PAUSE_MS);
    this.#draw();
  }

  #catchUp(how: 'push' | 'replace'): void {
    clearTimeout(this.#pause);
    this.#preview.show(this.#chosen);
    recordAddress('embed', this.#chosen, how);
    this.#noteDrawing();
    this.#draw();
  }

  #noteDrawing(): void {
    const last = this.#drawings.at(-1);
    if (modeOf(this.#chosen) !== 'figure') this.#drawings = [];
    else if (!last || writeQuery(last) !== writeQuery(this.#chosen))
      this.#drawings.push(this.#chosen);
  }

  #undo(): void {
    this.#noteDrawing();
    if (this.#drawings.length > 1) this.#drawings.pop();
    this.#chosen = this.#drawings.at(-1) ?? this.#chosen;
    this.#catchUp('push');
  }

  #draw(): void {
    const { translator } = this;
    const say = translator.speaker(embedMessages);
    const { element } = this.#preview;
    const drawing = modeOf(this.#chosen) === 'figure';
    if (drawing) render(this.#editor.squares(element, element.translator), element);
    const form = { chosen: this.#chosen, choose: this.#choose, type: this.#type };
    render(
      html`<div class="fields">${fields(form, translator)}</div>
        <section class="preview" aria-label=${say('preview')}>
          ${drawing ? this.#editor.tools(element, this.#drawings.length > 1, translator) : nothing} ${element}
        </section>
        <div class="snippets">${this.#outputs.render()}</div>`,
      this.node,
    );
  }
}
