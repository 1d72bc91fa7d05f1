/** The ways to take the chosen element away: snippets to copy, and files to download. */
import { html, nothing } from 'lit';
import type { Say, Translator } from '../../element/i18n/translator.ts';
import type { NQueensElement } from '../../element/n-queens.ts';
import { CopyRefused, copyText } from '../../element/parts/clipboard.ts';
import { download } from '../../element/parts/download.ts';
import { type Figure, format } from '../../lib/index.ts';
import { SITE_ROOT } from '../addresses/form.ts';
import { type Chosen, modeOf, withChanges } from './attributes.ts';
import { ELEMENT_FOLDER, ELEMENT_ZIP } from './files.ts';
import { type EmbedMessage, embedMessages } from './messages.ts';
import { figureOf, pictureCommand } from './picture.ts';
import { frameSnippet, scriptSnippet } from './snippets.ts';

type Output = 'script' | 'own' | 'frame' | 'picture';

const FILES = {
  svg: { name: 'board.svg', type: 'image/svg+xml' },
  tikz: { name: 'board.tex', type: 'application/x-tex' },
};

/** In pixels. A figure's frame is as high as the figure, with its padding and a spare line. */
const FRAME_HEIGHTS = { board: 400, other: 900, aroundFigure: 40 };

export interface Source {
  current(): { chosen: Chosen; preview: NQueensElement };
  /** Brings the preview up to date with what was just typed. */
  catchUp(): void;
  changed(): void;
}

export class Outputs {
  readonly #translator: Translator;
  readonly #say: Say<EmbedMessage>;
  readonly #source: Source;
  /** What came of the last press. It is shown for as long as its snippet stays the same. */
  #outcome: { of: Output; code: string | undefined; text: string } | undefined;

  constructor(translator: Translator, source: Source) {
    this.#translator = translator;
    this.#say = translator.speaker(embedMessages);
    this.#source = source;
  }

  render() {
    const say = this.#say;
    const { chosen, preview } = this.#source.current();
    const save = (kind: keyof typeof FILES) =>
      html`<button class="button" type="button" @click=${() => this.#save(kind)}>${say(kind)}</button>`;
    const files = figureOf(chosen, preview) ? [save('svg'), save('tikz')] : nothing;
    const picture = this.#section('picture', say('pictureNote'), files);
    // A copy that was opened from a disk has no address, and no other files beside it.
    if (!SITE_ROOT) return [this.#section('own', say('ownNoteOffline')), picture];
    const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
    const zip = html`<a class="button" href=${SITE_ROOT + ELEMENT_ZIP} download>${say('zip')}</a>`;
    return [
      this.#section('script', say(local ? 'scriptNoteLocal' : 'scriptNote')),
      this.#section('own', say('ownNote'), zip),
      this.#section('frame', say('frameNote')),
      picture,
    ];
  }

  #section(name: Output, note: string, more: unknown = nothing) {
    const code = this.#code(name);
    if (code === undefined) return nothing;
    const outcome = this.#outcome;
    return html`<section class="snippet" aria-labelledby=${name}>
      <h2 id=${name}>${this.#say(name)}</h2>
      <p>${note}</p>
      <div class="actions">
        <button class="button" type="button" aria-describedby=${name} @click=${() => this.#copy(name)}>${this.#say('copy')}</button>
        ${more}
        <span role="status">${outcome?.of === name && outcome.code === code ? outcome.text : ''}</span>
      </div>
      <pre><code>${code}</code></pre>
    </section>`;
  }

  #code(name: Output): string | undefined {
    const { chosen, preview } = this.#source.current();
    if (name === 'picture') return pictureCommand(chosen, preview);
    if (name === 'frame') {
      // A frame cannot see the language of the page around it.
      const framed = withChanges(chosen, { lang: chosen.get('lang') ?? this.#translator.language });
      return frameSnippet(framed, this.#say('board'), frameHeight(chosen, preview));
    }
    const folder = name === 'own' ? `${ELEMENT_FOLDER}/` : SITE_ROOT;
    return scriptSnippet(chosen, folder, this.#say('fallback'));
  }

  #copy(name: Output): Promise<void> {
    this.#source.catchUp();
    const { chosen, preview } = this.#source.current();
    const code = () => {
      const text = this.#code(name);
      if (text === undefined) throw new Error(this.#say('noPicture'));
      return text;
    };
    const readsPreview = name === 'picture' || (name === 'frame' && modeOf(chosen) === 'figure');
    const copied = copyText(readsPreview ? preview.ready.then(code) : code());
    return this.#report(name, copied, this.#say('copied'));
  }

  #save(kind: keyof typeof FILES): Promise<void> {
    this.#source.catchUp();
    const { chosen, preview } = this.#source.current();
    const saved = preview.ready.then(async () => {
      const figure = figureOf(chosen, preview);
      if (!figure) throw new Error(this.#say('noPicture'));
      // The solver takes any value as its attribute's text.
      const described = { mode: 'figure', ...Object.fromEntries(figure) } as Figure;
      const { name, type } = FILES[kind];
      download(new Blob([await format(described, kind)], { type }), name);
    });
    return this.#report('picture', saved, '');
  }

  async #report(of: Output, work: Promise<void>, done: string): Promise<void> {
    const text = await work.then(
      () => done,
      (error) =>
        error instanceof CopyRefused ? this.#say('notCopied') : this.#translator.explain(error),
    );
    this.#outcome = { of, code: this.#code(of), text };
    this.#source.changed();
  }
}

function frameHeight(chosen: Chosen, preview: NQueensElement): number {
  const mode = modeOf(chosen);
  if (mode === 'figure') return preview.offsetHeight + FRAME_HEIGHTS.aroundFigure;
  return FRAME_HEIGHTS[mode === 'board' ? mode : 'other'];
}
