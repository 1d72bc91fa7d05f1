import type { Picture } from '../picture.ts';
import { Camera } from './camera.ts';
import { paintBoard, paletteAt } from './paint.ts';

const SIDE = 1200;
const CAPTION_HEIGHT = 64;

function contextOf(height: number) {
  const canvas = new OffscreenCanvas(SIDE, height);
  return { canvas, context: canvas.getContext('2d') as unknown as CanvasRenderingContext2D };
}

/**
 * The whole board, in the colours of the element `themed`. If it has too many queens to draw them
 * all, `sampleCaption` is written under it, so that the picture says so wherever it goes.
 */
export async function boardPng(picture: Picture, themed: HTMLElement, sampleCaption: string) {
  const palette = paletteAt(themed);
  const board = contextOf(SIDE);
  const camera = new Camera(picture.problem.n);
  const sampled = paintBoard({ context: board.context, side: SIDE, camera, palette }, picture);
  if (!sampled) return { blob: await board.canvas.convertToBlob(), sampled };

  const { canvas, context } = contextOf(SIDE + CAPTION_HEIGHT);
  context.fillStyle = palette['light-square'];
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(board.canvas, 0, 0);
  context.fillStyle = palette.queen;
  context.font = `28px ${getComputedStyle(themed).fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(sampleCaption, SIDE / 2, SIDE + CAPTION_HEIGHT / 2, SIDE);
  return { blob: await canvas.convertToBlob(), sampled };
}
