import { svg } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { allQueens, type Game } from './game.ts';

const SPARKS = 10;
const WAVE_MS = 700;
const BURST_MS = 900;

/** A ring and sparks from each queen, in a wave from left to right. At rest they are invisible. */
export function celebration(game: Game) {
  const spark = (index: number) =>
    svg`<path d="M0 -.5v-.2" transform="rotate(${(index * 360) / SPARKS})" />`;
  const burst = ([row, column]: readonly [number, number]) =>
    svg`<g transform="translate(${column + 0.5} ${row + 0.5})">
      <g class="burst"><circle r="0.42" />${Array.from({ length: SPARKS }, (_, i) => spark(i))}</g>
    </g>`;
  const queens = allQueens(game).sort((a, b) => a[1] - b[1]);
  return svg`<g ${ref(animate)}>${queens.map(burst)}</g>`;
}

/** By script, since each burst has its own delay and the page's policy forbids `style` attributes. */
function animate(group: Element | undefined): void {
  if (!group || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  // The group is filled after this call.
  queueMicrotask(() => {
    const bursts = [...group.querySelectorAll('.burst')];
    for (const [index, burst] of bursts.entries()) {
      burst.animate(
        { opacity: [1, 1, 0], transform: ['scale(0.5)', 'scale(1.8)'] },
        { duration: BURST_MS, delay: (index * WAVE_MS) / bursts.length, easing: 'ease-out' },
      );
    }
  });
}
