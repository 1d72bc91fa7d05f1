import { type BoardView, numberingOf, type Square } from '../board/view.ts';
import type { Translator } from '../i18n/translator.ts';
import { inputMessages } from './messages.ts';

/** Names the squares of a view by place and contents: "Row 2, column 3: queen, under attack". */
export function cellNamer(view: BoardView, translator: Translator) {
  const say = translator.speaker(inputMessages);
  const numbering = numberingOf(view, translator);
  const contents = new Map<string, string[]>();
  const add = (square: Square, text: string) => {
    const known = contents.get(String(square)) ?? [];
    if (!known.includes(text)) contents.set(String(square), [...known, text]);
  };
  for (const square of view.queens) add(square, say('queen'));
  for (const square of view.given ?? []) add(square, say('given'));
  for (const square of view.blocked ?? []) add(square, say('blocked'));
  for (const [square, text] of view.labels ?? []) add(square, text);

  return (square: Square, more?: string): string => {
    const parts = [...(contents.get(String(square)) ?? []), ...(more ? [more] : [])];
    return say('cell', {
      ...numbering.square(square),
      contents: parts.join(', ') || say('empty'),
    });
  };
}
