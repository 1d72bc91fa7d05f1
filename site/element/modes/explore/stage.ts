// The large side of the explorer: a grid to press, a canvas to zoom, or the gallery.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { board } from '../../board/board.ts';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { inputBoard } from '../../input/input-board.ts';
import { errorNotice, noticeArea, searchingNotice } from '../../parts/notices.ts';
import { isConstrained, noSolutionNotice, viewOf } from '../../parts/picture.ts';
import type { Explorer } from './explorer.ts';
import { exploreMessages } from './messages.ts';
import { LARGEST_GRID, rankAttributes } from './settings.ts';

/** `point` hears which square has the pointer or the focus. */
export function stage(
  explorer: Explorer,
  point: (square?: Square) => void,
  translator: Translator,
) {
  const { picture, problem, heat, turned } = explorer;
  const heated = heat.shown && !(turned && problem && isConstrained(problem));
  const onKey = (event: KeyboardEvent) => {
    if (explorer.showsGallery || (event.key !== 'PageDown' && event.key !== 'PageUp')) return;
    event.preventDefault();
    explorer.pager.turn(explorer.place, event.key === 'PageDown' ? 1n : -1n);
  };
  const onPoint = ({ target }: Event) => heated && point(squareOf(target as Element));
  return html`<div
    class=${heated ? 'stage heated' : 'stage'}
    tabindex="-1"
    @keydown=${onKey}
    @pointerover=${onPoint}
    @focusin=${onPoint}
    @pointerleave=${() => point()}
  >
    ${drawing(explorer, heated, translator)}
    ${heated && picture ? heat.overlay(picture, translator) : nothing}
    ${noticeArea(notice(explorer, translator))}
  </div>`;
}

function drawing(explorer: Explorer, heated: boolean, translator: Translator) {
  const { picture, place, heat } = explorer;
  if (!picture || !place) return board(undefined, translator);
  if (explorer.showsGallery) {
    return html`<nq-gallery
      .wish=${place.page.wish}
      .total=${place.total}
      .translator=${translator}
      .choose=${(rank: bigint) => {
        explorer.change({ ...rankAttributes(rank), view: null });
      }}
      @click=${{ handleEvent: keepFocus, capture: true }}
    ></nq-gallery>`;
  }
  const activate = (square: Square, { shiftKey }: MouseEvent | KeyboardEvent) => {
    if (explorer.problem) explorer.pins.press(explorer.problem, square, shiftKey);
  };
  if (picture.problem.n > LARGEST_GRID) {
    return html`<nq-zoom-board .picture=${picture} .translator=${translator} .activate=${activate}></nq-zoom-board>`;
  }
  const input = {
    name: translator.speaker(exploreMessages)('boardKeys'),
    pictured: true,
    activate,
    describe: (square: Square) => (heated ? heat.describe(square, translator) : undefined),
  };
  return guard([picture, translator, heated && heat.version], () =>
    inputBoard(viewOf(picture), input, translator),
  );
}

function notice({ finder, galleryCode, settings, picture }: Explorer, translator: Translator) {
  const { search, page } = finder;
  if (search.state === 'slow') {
    return searchingNotice(settings.problem.n, translator, () => finder.stop());
  }
  if (search.state === 'failed') return errorNotice(search.error, translator);
  if (settings.gallery && galleryCode.state === 'failed') {
    return errorNotice(galleryCode.error, translator);
  }
  if (!picture || picture !== page?.picture || picture.columns) return nothing;
  // A board with pins must stay open to the press that takes one back, so the panel speaks for it.
  return isConstrained(picture.problem) ? nothing : noSolutionNotice(picture, translator);
}

function squareOf(cell: Element): Square | undefined {
  const place = (child: Element) => [...(child.parentElement?.children ?? [])].indexOf(child);
  return cell.role === 'gridcell' ? [place(cell.parentElement as Element), place(cell)] : undefined;
}

/** A chosen tile goes with the gallery, and the keyboard's focus must not go with it. */
function keepFocus(event: Event): void {
  const place = (event.currentTarget as Element).closest<HTMLElement>('.stage');
  place?.focus({ preventScroll: true });
}
