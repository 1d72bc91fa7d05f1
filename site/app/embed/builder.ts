/** The form, the preview and the snippets, which all show one set of attributes. */
import { html, nothing, render } from 'lit';
import type { Translator } from '../../element/i18n/translator.ts';
import { PROBLEM_ATTRIBUTES } from '../../element/mode.ts';
import { recordAddress } from '../address.ts';
import { type Changes, type Chosen, modeOf, withChanges } from './attributes.ts';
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
  readonly #editor = new FigureEditor((changes) => this.#choose(changes));
  readonly #outputs: Outputs;
  #chosen: Chosen;
  #pause: ReturnType<typeof setTimeout> | undefined;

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
      catchUp: () => this.#catchUp('push'),
      changed: () => this.#draw(),
    });
    this.node.className = 'embed';
    this.#draw();
  }

  /** Shows what an address holds. */
  open(chosen: Chosen): void {
    clearTimeout(this.#pause);
    this.#chosen = chosen;
    this.#preview.show(chosen);
    this.#draw();
  }

  #take(changes: Changes): void {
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
    this.#draw();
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
          ${drawing ? this.#editor.tools(translator) : nothing} ${element}
        </section>
        <div class="snippets">${this.#outputs.render()}</div>`,
      this.node,
    );
  }
}
