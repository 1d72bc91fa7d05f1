// The large side of Explore: a grid to press, a canvas to zoom, or the gallery.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { board } from '../../board/board.ts';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { inputBoard } from '../../input/input-board.ts';
import { noticeArea, retryNotice, searchingNotice } from '../../parts/notices.ts';
import { isConstrained, noSolutionNotice, viewOf } from '../../parts/picture.ts';
import { solverDownloadMessages } from '../../parts/solver-download.ts';
import { exploreMessages } from './messages.ts';
import { pressPreview } from './preview.ts';
import { LARGEST_GRID, rankAttributes } from './settings.ts';
import type { ExploreState } from './state.ts';

/** The square that has the pointer or the focus. */
export interface Pointed {
  readonly square: Square;
  /** Whether it waits for a press, as under a mouse or the keyboard, but not under a finger. */
  readonly aimed: boolean;
  readonly shiftKey: boolean;
}

interface StageInput {
  readonly pointed: Pointed | undefined;
  point(pointed?: Pointed): void;
  readonly editable: boolean;
  /** Whether the pager is on show, and its keys worth telling. */
  readonly pages: boolean;
}

export function stage(state: ExploreState, input: StageInput, translator: Translator) {
  const { picture, problem, heat, heated, turned, showsGallery } = state;
  const { pointed, point, editable } = input;
  const onKey = (event: KeyboardEvent) => {
    if (event.key === 'Shift' && pointed) point({ ...pointed, shiftKey: event.shiftKey });
    if (event.type === 'keyup' || showsGallery) return;
    if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
    event.preventDefault();
    state.pager.step(event.key === 'PageDown' ? 1n : -1n);
  };
  const onPointer = ({ target, pointerType, shiftKey }: PointerEvent) => {
    const square = squareOf(target as Element);
    point(square && { square, aimed: pointerType !== 'touch', shiftKey });
  };
  const onFocus = (event: FocusEvent) => {
    const cell = event.target as Element;
    const square = squareOf(cell);
    point(square && { square, aimed: cell.matches(':focus-visible'), shiftKey: false });
  };
  const previewed = editable && pointed?.aimed && problem && !showsGallery && !turned;
  return html`<div
    class=${heated ? 'stage heated' : 'stage'}
    tabindex="-1"
    @keydown=${onKey}
    @keyup=${onKey}
    @pointerover=${onPointer}
    @pointerleave=${() => point()}
    @focusin=${onFocus}
    @focusout=${() => point()}
  >
    ${drawing(state, input, translator)}
    ${previewed ? pressPreview(problem, pointed.square, state.pins.effect(problem, pointed.square, pointed.shiftKey)) : nothing}
    ${heated && picture ? heat.overlay(picture, translator) : nothing}
    ${noticeArea(notice(state, translator))}
    <div class="loading" role="status">${loadingNote(state, translator)}</div>
  </div>`;
}

function drawing(state: ExploreState, { editable, pages }: StageInput, translator: Translator) {
  const { picture, position, heat, heated } = state;
  if (!picture) return board(undefined, translator);
  if (state.showsGallery && position) {
    return html`<nq-gallery
      .query=${position.answer.query}
      .total=${position.total}
      .translator=${translator}
      .choose=${(rank: bigint) => {
        state.change({ ...rankAttributes(rank), view: null });
      }}
      @click=${{ handleEvent: keepFocus, capture: true }}
    ></nq-gallery>`;
  }
  const activate = (square: Square, { shiftKey }: MouseEvent | KeyboardEvent) => {
    if (state.problem) state.pins.press(state.problem, square, shiftKey);
  };
  if (picture.problem.n > LARGEST_GRID) {
    return html`<nq-zoom-board .picture=${picture} .translator=${translator}
      .activate=${editable ? activate : undefined}></nq-zoom-board>`;
  }
  const say = translator.speaker(exploreMessages);
  const name = [say('boardName'), editable && say('editKeys'), pages && say('pagerKeys')]
    .filter(Boolean)
    .join(' ');
  const input = {
    name,
    pictured: true,
    activate,
    describe: (square: Square) => (heated ? heat.describe(square, translator) : undefined),
  };
  return guard([picture, translator, name, heated && heat.version], () =>
    inputBoard(viewOf(picture), input, translator),
  );
}

function notice(state: ExploreState, translator: Translator) {
  const { search, galleryCode, settings, picture, retry } = state;
  const { request, answer, download } = search;
  if (request.state === 'failed') return retryNotice(request.error, translator, retry);
  if (settings.gallery && galleryCode.state === 'failed') {
    return retryNotice(galleryCode.error, translator, retry);
  }
  if (search.overdue && !download.pending && !state.upToDate) {
    return searchingNotice(settings.problem.n, translator, () => state.stop());
  }
  if (!picture || picture !== answer?.picture || picture.columns) return nothing;
  // A board with pins must stay open to the press that takes one back, so the panel speaks for it.
  return isConstrained(picture.problem) ? nothing : noSolutionNotice(picture, translator);
}

function loadingNote({ heldUp, search }: ExploreState, translator: Translator) {
  const say = translator.speaker(solverDownloadMessages);
  return heldUp ? html`<p>${say(search.answer ? 'choiceWaits' : 'loading')}</p>` : nothing;
}

function squareOf(cell: Element): Square | undefined {
  if (cell.getAttribute('role') !== 'gridcell') return undefined;
  const place = (child: Element) => [...(child.parentElement?.children ?? [])].indexOf(child);
  return [place(cell.parentElement as Element), place(cell)];
}

/** A chosen tile goes with the gallery, and the keyboard's focus must not go with it. */
function keepFocus(event: Event): void {
  const place = (event.currentTarget as Element).closest<HTMLElement>('.stage');
  place?.focus({ preventScroll: true });
}
