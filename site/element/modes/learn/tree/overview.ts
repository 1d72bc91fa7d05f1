// The whole tree in a given width. It has the queens but not the cuts, and every leaf gets an equal
// share of the width. Nothing is scaled down: a queen with no room for her number is a small mark.
import { nothing, svg } from 'lit';
import { clamp } from '../../../parts/clamp.ts';
import type { Scene } from '../scene.ts';
import { nodeShape, queen } from './drawing.ts';
import { freeLines, HANDLE_DROP, isAt, type Level, type Point, type Spot } from './layout.ts';
import type { Tree, TreeNode } from './model.ts';

/** The room that a numbered queen needs, across and down. */
const NUMBERED = 17;
/** A level has numbers once this share of its queens have that room. Scattered ones only clutter it. */
const ROOMY_SHARE = 0.75;
/** The most width for a leaf, so that a young tree is not pulled apart. */
const WIDEST_LEAF = 56;
/** How far from a mark the pointer still means it. */
const REACH = 10;

interface Mark extends Spot {
  readonly parent: Point;
  /** The distance to its nearest neighbour. */
  room: number;
  numbered?: boolean;
}

export interface Overview {
  readonly root: Point;
  readonly marks: Mark[];
  readonly levels: Level[];
  readonly current: Point;
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly levelHeight: number;
}

const queensOf = (nodes: TreeNode[] = []) => nodes.filter(({ state }) => state !== 'cut');

function leavesOf(nodes: TreeNode[] | undefined): number {
  return queensOf(nodes).reduce((sum, { children }) => sum + leavesOf(children), 0) || 1;
}

export function layOutOverview(tree: Tree, scene: Scene, area: Area): Overview {
  const { top, levelHeight } = area;
  const leaves = leavesOf(tree.top);
  const share = Math.min(area.width / leaves, WIDEST_LEAF);
  const lines = freeLines(scene);
  const rows: Mark[][] = lines.map(() => []);
  let free = area.left + (area.width - leaves * share) / 2;

  /** Puts a point over the middle of its children, or in the next free share if it has none. */
  const centre = (
    point: { x: number; y: number },
    nodes: TreeNode[] | undefined,
    depth: number,
  ) => {
    const start = free;
    for (const node of queensOf(nodes)) {
      const mark = { node, parent: point, x: 0, y: point.y + levelHeight, room: levelHeight };
      centre(mark, node.children, depth + 1);
      rows[depth]?.push(mark);
    }
    if (free === start) free += share;
    point.x = (start + free) / 2;
  };
  const root = { x: 0, y: top };
  centre(root, tree.top, 0);

  for (const row of rows) {
    row.forEach((mark, i) => {
      const gaps = [row[i - 1], row[i + 1]].flatMap((next) =>
        next ? Math.abs(next.x - mark.x) : [],
      );
      mark.room = Math.min(mark.room, ...gaps);
    });
    const roomy = row.filter(({ room }) => room >= NUMBERED);
    if (roomy.length >= ROOMY_SHARE * row.length) for (const mark of roomy) mark.numbered = true;
  }
  const marks = rows.flat();
  // A cut has no mark, so the queen that it was tried under stands for it.
  const latest = marks.findLast((mark) => isAt(mark, tree) || mark.node.state === 'standing');
  return {
    root,
    marks,
    levels: lines.map((line, depth) => ({ line, y: top + (depth + 1) * levelHeight })),
    current: latest ?? root,
  };
}

const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The classes of the shared paths, bottom to top. */
const PATHS = [
  'thin-edge',
  'path-edge',
  'folded',
  'folded-solutions',
  'small-queen',
  'small-dead-end',
] as const;

export function drawOverview({ root, marks, levels, current }: Overview, scene: Scene) {
  const paths: Partial<Record<(typeof PATHS)[number], string>> = {};
  const add = (name: keyof typeof paths, d: string) => {
    paths[name] = (paths[name] ?? '') + d;
  };
  const tall = (levels[0]?.y ?? 0) - root.y >= NUMBERED;
  const numbered: Mark[] = [];
  const stars: Mark[] = [];
  for (const mark of marks) {
    const { state, children, branch } = mark.node;
    const onPath = state === 'standing' || (mark === current && state === 'solution');
    const hasNumber = mark.numbered || (onPath && tall);
    add(onPath ? 'path-edge' : 'thin-edge', `M${at(mark.parent)}L${at(mark)}`);
    if (hasNumber) numbered.push(mark);
    else if (state === 'solution') stars.push(mark);
    else add(state === 'dead-end' ? 'small-dead-end' : 'small-queen', `M${at(mark)}h.1`);
    if (state === 'finished' && !children) {
      const half = clamp(mark.room / 2 - 1, 0.5, 7);
      const tip = at({ x: mark.x, y: mark.y + (hasNumber ? HANDLE_DROP - 6 : 3) });
      add(branch.solutions > 0 ? 'folded-solutions' : 'folded', `M${tip}l${half} 11h${-2 * half}z`);
    }
  }
  return svg`<g class="overview">
    ${PATHS.map((name) => (paths[name] ? svg`<path class=${name} d=${paths[name]} />` : nothing))}
    ${stars.map(
      (mark) =>
        svg`<g class="node solution" transform="translate(${at(mark)}) scale(0.55)"><path d=${nodeShape('solution')} /></g>`,
    )}
    <circle class="halo" cx=${current.x} cy=${current.y} r=${tall ? 13 : 6} />
    <circle class="root" cx=${root.x} cy=${root.y} r="5" />
    ${numbered.map((mark) => queen(mark, scene))}
  </g>`;
}

/** The node nearest to a point, if any is within reach. */
export function nearestNode({ marks }: Overview, { x, y }: Point): TreeNode | undefined {
  let nearest: { node: TreeNode | undefined; distance: number } = {
    node: undefined,
    distance: REACH,
  };
  for (const mark of marks) {
    const distance = Math.hypot(mark.x - x, mark.y - y);
    if (distance < nearest.distance) nearest = { node: mark.node, distance };
  }
  return nearest.node;
}
