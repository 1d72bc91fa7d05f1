// A board as a file. Loaded with the first copy or download.
import { format } from '../../../lib/index.ts';
import type { Picture } from '../../parts/picture.ts';
import { Camera } from '../../parts/zoom/camera.ts';
import { paintBoard, paletteAt } from '../../parts/zoom/paint.ts';
import type { ExportFormat } from './export-panel.ts';

export { download } from '../../parts/download.ts';

const PNG_SIDE = 1200;
/** These state the problem, for another solver to solve. */
const MODELS: readonly ExportFormat[] = ['dimacs', 'minizinc'];

/** `place` is an element in the theme whose colours a PNG takes. */
export async function boardFile(
  picture: Picture,
  name: ExportFormat,
  place: HTMLElement,
  signal: AbortSignal,
): Promise<Blob> {
  if (name === 'png') return png(picture, place);
  const subject = MODELS.includes(name) ? picture.problem : (picture.columns ?? picture.problem);
  return new Blob([await format(subject, name, { signal })], { type: 'text/plain' });
}

function png(picture: Picture, place: HTMLElement): Promise<Blob> {
  const canvas = new OffscreenCanvas(PNG_SIDE, PNG_SIDE);
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  const camera = new Camera(picture.problem.n);
  paintBoard({ context, side: PNG_SIDE, camera, palette: paletteAt(place) }, picture);
  return canvas.convertToBlob();
}

/** Returns whether the browser allowed it. */
export async function copy(file: Blob): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
    return true;
  } catch {
    return false;
  }
}
