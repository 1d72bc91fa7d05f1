import { type Branch, type Replay, ROOT } from '../../../../lib/calls/replay.ts';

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

  /** The tree at a position, once the solver has told all that it needs. */
  async grow(position: number): Promise<Tree> {
    for (;;) {
      const { tree, unknown } = this.#build(position, false);
      if (unknown.length === 0) return tree;
      await this.#fetch(unknown, position, false);
    }
  }

  /** Fetches the open path to a position, but not the hundreds of branches that may be unfolded. */
  async prepare(position: number): Promise<void> {
    await this.#fetch(this.#build(position, false).unknown.slice(0, 1), position, false);
  }

  #refresh(): void {
    this.#wanted = { ...this.#wanted };
    if (!this.#growing) this.settled = this.#catchUp();
  }

  /**
   * Positions that pass while it waits are skipped, not queued. With nothing to ask, it does not
   * wait at all, so that a step and its tree are drawn in one update.
   */
  async #catchUp(): Promise<void> {
    this.#growing = true;
    try {
      if (this.#known.size > MOST_KEPT) this.#known.clear();
      for (let wanted = this.#wanted; ; ) {
        const { tree, unknown } = this.#build(wanted.position, wanted.hurried);
        if (unknown.length > 0) {
          await this.#fetch(unknown, wanted.position, wanted.hurried);
          continue;
        }
        this.tree = tree;
        this.#changed();
        if (wanted === this.#wanted) return;
        wanted = this.#wanted;
      }
    } catch {
      // The player asks the same replay, and reports its failures.
    } finally {
      this.#growing = false;
    }
  }

  /** Level by level, so that the limit on unfolding costs depth rather than whole branches. */
  #build(position: number, hurried: boolean) {
    const unknown: number[] = [];
    const children = (index: number, upTo: number, depth: number): TreeNode[] => {
      const known = this.#known.get(index);
      if (!known || known.upTo < upTo) unknown.push(index);
      return (known?.branches ?? [])
        .filter((branch) => branch.index < position)
        .map((branch) => ({ branch, state: this.#state(branch, depth, position) }));
    };
    const top = children(ROOT, position, 1);
    const recent = this.#recent(position, hurried);
    let room = hurried && this.#size > LARGEST_UNFOLDED_BOARD ? 0 : MOST_UNFOLDED;
    let level = top;
    for (let depth = 2; depth <= this.#height && unknown.length === 0; depth++) {
      for (const node of level) {
        if (node.state === 'cut') continue;
        const { index, end } = node.branch;
        const standing = node.state === 'standing';
        const automatic = (this.unfolded || end >= recent) && room > 0;
        if (!standing && !(this.#toggled.get(index) ?? automatic)) continue;
        room--;
        node.children = children(index, standing ? position : end, depth);
      }
      level = level.flatMap((node) => node.children ?? []);
    }
    return { tree: { position, top }, unknown };
  }

  /** The step from which finished branches stay open. */
  #recent(position: number, hurried: boolean): number {
    return Math.max(0, position - (hurried ? 0 : RECENT_ROWS * this.#size));
  }

  /** Each answer brings the open nodes beneath its own, so that a seek needs only one. */
  async #fetch(indices: number[], position: number, hurried: boolean): Promise<void> {
    for (const index of indices) {
      const nodes = await this.#replay.subtree(index, this.#recent(position, hurried), position);
      const upTo = this.#replay.length;
      for (const [node, branches] of nodes) this.#known.set(node, { branches, upTo });
    }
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
