import { packBoard, unpack } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Symmetry, SymmetryName } from '../types/core.ts';

interface PackedSymmetry {
  /** In the solver's order of the symmetries. */
  images: Record<SymmetryName, Int32Array>;
  canonical: SymmetryName;
  classSize: number;
}

/** The eight rotations and reflections of a board, its canonical form and the size of its class. */
export async function symmetry(board: ArrayLike<number>, options?: CallOptions): Promise<Symmetry> {
  const { request, signal } = prepare('symmetry', packBoard(board), options, ['signal']);
  const { images, canonical, classSize } = await ask<PackedSymmetry>(request, signal);
  const unpacked = Object.entries(images).map(([name, image]) => [name, unpack(image)]);
  return {
    images: Object.fromEntries(unpacked),
    canonical: unpack(images[canonical]),
    classSize,
  };
}
