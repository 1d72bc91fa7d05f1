import { html, render } from 'lit';
import { learnMessages } from '../messages.ts';
import type { Scene } from '../scene.ts';
import { drawLevels, drawTree, GUTTER } from './drawing.ts';
import { layOut } from './layout.ts';
import type { Tree } from './model.ts';

const LEVEL_HEIGHT = 64;
const MARGIN = 28;
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
];
const TYPE = ['font-family', 'font-size', 'font-weight', 'text-anchor'];

/**
 * The tree as an SVG file. It is drawn unseen inside `place`, where the element's styles reach it,
 * and those become attributes, which every editor and slide program understands.
 */
export function treeFile(tree: Tree, scene: Scene, place: Element): Blob {
  const layout = layOut(tree, scene, LEVEL_HEIGHT);
  const width = Math.ceil(layout.right - layout.left + GUTTER + 2 * MARGIN);
  const height = layout.bottom + 2 * MARGIN;
  const say = scene.translator.speaker(learnMessages);
  const easel = place.appendChild(document.createElement('div'));
  easel.className = 'easel';
  render(
    html`<svg class="tree" width=${width} height=${height} viewBox="0 0 ${width} ${height}">
      <title>${say('treeFile', { n: scene.problem.n, step: tree.position })}</title>
      <rect class="paper" width=${width} height=${height} />
      ${drawLevels(layout, scene, (y) => y + MARGIN)}
      <g transform="translate(${GUTTER + MARGIN - layout.left} ${MARGIN})">${drawTree(layout, scene)}</g>
    </svg>`,
    easel,
  );
  for (const shape of easel.querySelectorAll('path, circle, rect, text')) {
    const style = getComputedStyle(shape);
    for (const name of shape.matches('text') ? ['fill', ...TYPE] : PAINT) {
      shape.setAttribute(name, style.getPropertyValue(name));
    }
  }
  const markup = new XMLSerializer().serializeToString(easel.firstElementChild as Element);
  easel.remove();
  return new Blob([markup.replace(/<!--.*?-->/g, '')], { type: 'image/svg+xml' });
}
