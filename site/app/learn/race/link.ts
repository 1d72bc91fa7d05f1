import { readNumbers } from '../../../element/modes/race/attributes.ts';
import { isOnBoard, squaresArgument } from '../../../element/parts/squares.ts';
import { linkedAttributes } from '../../address.ts';
import { attributesOf, type Link } from '../../link.ts';

export const FIRST_SIZE = 6;

/** The attributes in the address, or none of them if they cannot be raced. */
export function linkedRace(): Link {
  const link = linkedAttributes(attributesOf('race'));
  const written = (name: string) => link.attributes.get(name) ?? null;
  const { n, bad } = readNumbers(written('n') ?? FIRST_SIZE, written('seed'), written('step'));
  const squares = [...squaresArgument(written('queens')), ...squaresArgument(written('blocked'))];
  if (n && !bad && squares.every((square) => isOnBoard(square, n))) return link;
  const names = [...link.attributes].map((pair) => pair.join('=')).join(', ');
  return { attributes: new Map(), damage: { names } };
}
