/** The picture that stands for the site in a shared link: three of the solver's boards, as SVG. */
import { format, nth } from '../../lib/index.ts';

const BOARDS = [
  { n: 6, x: 40, side: 280 },
  { n: 8, x: 350, side: 500 },
  { n: 10, x: 880, side: 280 },
];

const [width, height] = [1200, 630];

export async function previewImage(): Promise<string> {
  const boards = BOARDS.map(async ({ n, x, side }) => {
    const picture = await format((await nth(n, 0n)) ?? [], 'svg');
    const address = `data:image/svg+xml;base64,${btoa(picture)}`;
    return `<image href="${address}" x="${x}" y="${(height - side) / 2}" width="${side}" height="${side}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="#26635a"/>${(await Promise.all(boards)).join('')}</svg>`;
}
