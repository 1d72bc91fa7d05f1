import type { ModeHost } from '../../mode.ts';

export type FileOrFolder = File | FileSystemDirectoryEntry;

/** Takes the files that are dropped on the host's drop zone, or pasted into it. */
export class DropTarget {
  /** Whether files are being held over the zone. */
  hovering = false;

  readonly #host: ModeHost;
  readonly #listening = new AbortController();

  constructor(host: ModeHost, take: (files: FileOrFolder[]) => void) {
    this.#host = host;
    const zone = host.dropZone;
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      handle: (event: DocumentEventMap[Type]) => void,
    ) => zone.addEventListener(type, handle as EventListener, { signal: this.#listening.signal });
    const accept = (event: Event, files: FileOrFolder[]) => {
      if (files.length === 0 || host.hasAttribute('readonly')) return;
      event.preventDefault();
      take(files);
    };

    on('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files') || host.hasAttribute('readonly')) return;
      event.preventDefault();
      this.#hover(true);
    });
    on('dragleave', (event) => {
      if (!zone.contains(event.relatedTarget as Node | null)) this.#hover(false);
    });
    on('drop', (event) => {
      this.#hover(false);
      accept(event, filesIn(event.dataTransfer));
    });
    on('paste', (event) => {
      const files = filesIn(event.clipboardData);
      // Cells copied from a spreadsheet come as text, and also as one picture.
      if (files.length > 1 || !event.clipboardData?.getData('text/plain')) accept(event, files);
    });
  }

  close(): void {
    this.#listening.abort();
  }

  #hover(hovering: boolean): void {
    if (hovering !== this.hovering) this.#host.requestUpdate();
    this.hovering = hovering;
  }
}

function filesIn(transfer: DataTransfer | null): FileOrFolder[] {
  return Array.from(transfer?.items ?? []).flatMap((item): FileOrFolder | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}
