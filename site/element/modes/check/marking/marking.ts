import { cores } from '../../../../lib/pool/pool.ts';
import type { ModeHost } from '../../../mode.ts';
import { LatestRequest } from '../../../parts/latest-request.ts';
import type { FileOrFolder } from '../drop-target.ts';
import { checkOptions } from '../settings.ts';
import type { Grade } from '../verdict.ts';
import { byPath, listFiles } from './list-files.ts';
import { OpenedRow } from './opened-row.ts';
import { UNCHECKED } from './result.ts';
import { Row } from './row.ts';

/** Each check in flight holds one unpacked file. */
const MOST_AT_ONCE = 4;
/** Typing the size 12 should not mark the class for 1 on the way. */
const TYPING_PAUSE_MS = 300;
const REDRAW_MS = 100;

/** A class that is being marked: its rows, and the work of checking them. */
export class Marking {
  /** The files, zips and folders that the visitor gave. */
  readonly given: FileOrFolder[];
  readonly request: LatestRequest;
  rows: Row[] = [];
  /** What the latest files did to a class that had rows already. */
  addition: { added: number; replaced: number } | undefined;
  opened: OpenedRow | undefined;
  /** The grade to which the table is narrowed. */
  filter: Grade | undefined;

  readonly #host: ModeHost;
  /** The zip or folder that the class started from alone. Its name would only start every path. */
  readonly #root: string | undefined;
  /** What is still to be listed, one drop at a time. */
  readonly #unlisted: FileOrFolder[][];
  #options: string | undefined;
  #suspended = false;
  #redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(given: FileOrFolder[], host: ModeHost) {
    this.given = [...given];
    this.#root = given.length === 1 ? given[0]?.name : undefined;
    this.#unlisted = [given];
    this.#host = host;
    this.request = new LatestRequest(() => host.requestUpdate());
  }

  /** Whether every zip and folder has been listed. */
  get listed(): boolean {
    return this.#unlisted.length === 0;
  }

  /** Marks every file, unless that has been done with the present settings. */
  load(): void {
    const last = this.#options;
    this.#options = JSON.stringify(checkOptions(this.#host));
    if (last !== this.#options) {
      for (const row of this.rows) row.result = UNCHECKED;
      this.opened?.load();
      this.markTheRest(last ? TYPING_PAUSE_MS : 0);
    } else if (this.#suspended) this.markTheRest();
    this.#suspended = false;
  }

  /** A file whose path has a row already replaces that row. */
  add(given: FileOrFolder[]): void {
    this.given.push(...given);
    this.#unlisted.push(given);
    this.narrow(undefined);
    this.markTheRest();
  }

  markTheRest(pause = 0): void {
    this.request.ask(
      async (signal) => {
        await new Promise((resolve) => setTimeout(resolve, pause));
        while (!this.listed) await this.#listNext(signal);
        const waiting = this.rows.values();
        const takeTurns = async () => {
          for (const row of waiting) {
            signal.throwIfAborted();
            if (row.result.grade === 'unchecked') await row.check(signal);
            this.#redrawSoon();
          }
        };
        await Promise.all(Array.from({ length: Math.min(cores(), MOST_AT_ONCE) }, takeTurns));
      },
      () => {},
    );
  }

  count(grade: Grade): number {
    return this.rows.filter((row) => row.result.grade === grade).length;
  }

  /** Opens a row or closes it. Only one is open at a time. */
  toggle(row: Row): void {
    const wasOpen = this.opened?.row === row;
    this.opened?.close();
    this.opened = wasOpen ? undefined : new OpenedRow(row, () => this.#host.requestUpdate());
  }

  narrow(grade: Grade | undefined): void {
    if (this.opened) this.toggle(this.opened.row);
    this.filter = grade;
    this.#host.requestUpdate();
  }

  /** Ends all work until the next `load`. The results and the answers stay. */
  suspend(): void {
    this.#suspended = true;
    if (this.opened) this.toggle(this.opened.row);
    this.request.reset();
  }

  async #listNext(signal: AbortSignal): Promise<void> {
    const files = await listFiles(this.#unlisted[0] ?? [], this.#root, signal);
    signal.throwIfAborted();
    this.#unlisted.shift();
    const answered = () => {
      this.opened?.load();
      this.#host.requestUpdate();
    };
    const rows = new Map(this.rows.map((row) => [row.path, row]));
    for (const file of files) rows.set(file.path, new Row(file, this.#host, answered));
    const added = rows.size - this.rows.length;
    if (this.rows.length > 0) this.addition = { added, replaced: files.length - added };
    this.rows = [...rows.values()].sort(byPath);
    if (this.opened && !this.rows.includes(this.opened.row)) this.toggle(this.opened.row);
    this.#host.requestUpdate();
  }

  #redrawSoon(): void {
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined;
      this.#host.requestUpdate();
    }, REDRAW_MS);
  }
}
