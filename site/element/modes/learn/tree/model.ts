import { type Branch, type Replay, ROOT } from '../../../../lib/replay.ts';

/** A try as it stands at one position of the search, which knows nothing of later steps. */
export interface TreeNode {
  readonly branch: Branch;
  readonly state: 'cut' | 'standing' | 'dead-end' | 'finished' | 'solution';
  /** The tries beneath it so far. Absent if it is folded, or can have none. */
  children?: TreeNode[];
}

export interface Tree {
  readonly position: number;
  readonly top: TreeNode[];
}

/** The most branches that unfold by themselves, which keeps the picture quick to draw. */
const MOST_UNFOLDED = 300;
/** Up to this size the whole tree fits its pane. */
const LARGEST_UNFOLDED_BOARD = 4;
/** On larger boards a finished branch stays open for about so many rows' worth of steps. */
const RECENT_ROWS = 5;
const MOST_KEPT = 4000;

/** The part of the solver's search tree that is unfolded. */
export class TreeModel {
  tree: Tree = { position: 0, top: [] };
  /** Whether finished branches are open, where the visitor has not said. */
  unfolded: boolean;
  /** Resolves when the tree is the one last asked for. */
  settled: Promise<void> = Promise.resolve();

  readonly #replay: Replay;
  readonly #changed: () => void;
  readonly #size: number;
  readonly #height: number;
  readonly #toggled = new Map<number, boolean>();
  readonly #known = new Map<number, { branches: Branch[]; upTo: number }>();
  #wanted = { position: 0, hurried: false };
  #growing = false;

  constructor(replay: Replay, size: number, givenQueens: number, changed: () => void) {
    this.#replay = replay;
    this.#changed = changed;
    this.#size = size;
    this.#height = size - givenQueens;
    this.unfolded = size <= LARGEST_UNFOLDED_BOARD;
  }

  /** Catches up with the search. In a hurry, recent branches fold at once. */
  follow(position: number, hurried: boolean): void {
    if (position === this.#wanted.position && hurried === this.#wanted.hurried) return;
    this.#wanted = { position, hurried };
    this.#refresh();
  }

  toggle(node: TreeNode): void {
    this.#toggled.set(node.branch.index, !node.children);
    this.#refresh();
  }

  toggleAll(): void {
    this.unfolded = !this.unfolded;
    this.#toggled.clear();
    this.#refresh();
  }

  /** Level by level, so that the limit on unfolding costs depth rather than whole branches. */
  async grow(position: number, hurried = false): Promise<Tree> {
    const top = await this.#children(ROOT, position, 1, position);
    const recent = position - (hurried ? 0 : RECENT_ROWS * this.#size);
    let room = hurried && this.#size > LARGEST_UNFOLDED_BOARD ? 0 : MOST_UNFOLDED;
    let level = top;
    for (let depth = 2; depth <= this.#height; depth++) {
      for (const node of level) {
        if (node.state === 'cut') continue;
        const { index, end } = node.branch;
        const standing = node.state === 'standing';
        const automatic = (this.unfolded || end >= recent) && room > 0;
        if (!standing && !(this.#toggled.get(index) ?? automatic)) continue;
        room--;
        node.children = await this.#children(index, standing ? position : end, depth, position);
      }
      level = level.flatMap((node) => node.children ?? []);
    }
    return { position, top };
  }

  #refresh(): void {
    this.#wanted = { ...this.#wanted };
    if (!this.#growing) this.settled = this.#catchUp();
  }

  /** One tree at a time: positions that pass meanwhile are skipped, not queued. */
  async #catchUp(): Promise<void> {
    this.#growing = true;
    try {
      for (let drawn: unknown; drawn !== this.#wanted; this.#changed()) {
        drawn = this.#wanted;
        this.tree = await this.grow(this.#wanted.position, this.#wanted.hurried);
      }
    } catch {
      // The player asks the same replay, and reports its failures.
    } finally {
      this.#growing = false;
    }
  }

  async #children(index: number, upTo: number, depth: number, position: number) {
    let known = this.#known.get(index);
    if (!known || known.upTo < upTo) {
      if (this.#known.size > MOST_KEPT) this.#known.clear();
      const indexed = this.#replay.length;
      known = { branches: await this.#replay.branches(index), upTo: indexed };
      this.#known.set(index, known);
    }
    return known.branches
      .filter((branch) => branch.index < position)
      .map((branch): TreeNode => ({ branch, state: this.#state(branch, depth, position) }));
  }

  #state(
    { placed, index, end, nodes }: Branch,
    depth: number,
    position: number,
  ): TreeNode['state'] {
    if (!placed) return 'cut';
    // The step after the last queen's is the one that finds the board full.
    if (depth === this.#height && position > index + 1) return 'solution';
    if (end < 0 || end >= position) return 'standing';
    return nodes === 0 ? 'dead-end' : 'finished';
  }
}
