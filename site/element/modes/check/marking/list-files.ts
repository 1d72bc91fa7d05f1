// From the files, zips and folders that the visitor gave, to the files of a class.
import type { FileOrFolder } from '../drop-target.ts';
import {
  type ClassFile,
  FileError,
  isClutter,
  isZip,
  MOST_FILES,
  refusedFile,
} from './class-file.ts';

/** Puts student 2 before student 10. The same in every language, so that exports can be compared. */
const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

export const byPath = (a: { path: string }, b: { path: string }) =>
  NATURAL_ORDER.compare(a.path, b.path);

/**
 * The files, each with a path of its own. A zip or folder that fails is one file.
 * The name of a zip or folder starts the paths in it, unless that name is `root`.
 */
export async function listFiles(
  given: FileOrFolder[],
  root: string | undefined,
  signal: AbortSignal,
): Promise<ClassFile[]> {
  const files: ClassFile[] = [];
  for (const item of given) {
    if (isClutter(item.name)) continue;
    files.push(
      ...(await expand(item, item.name, item.name === root ? '' : `${item.name}/`, signal)),
    );
  }
  return numberRepeats(files);
}

async function expand(
  item: FileOrFolder,
  path: string,
  prefix: string,
  signal: AbortSignal,
): Promise<ClassFile[]> {
  if (item instanceof File && !isZip(path)) return [{ path, read: async () => item }];
  try {
    const inside = await (item instanceof File ? openZip(item, signal) : openFolder(item, signal));
    if (inside.length === 0) return [refusedFile(path, 'noFiles')];
    return inside.map((file) => ({ ...file, path: prefix + file.path }));
  } catch (error) {
    signal.throwIfAborted();
    return [refusedFile(path, error instanceof FileError ? error.problem : 'notOpened')];
  }
}

async function openZip(zip: File, signal: AbortSignal): Promise<ClassFile[]> {
  return (await import('./zip.ts')).filesInZip(zip, signal);
}

async function openFolder(folder: FileSystemDirectoryEntry, signal: AbortSignal) {
  const files: ClassFile[] = [];
  for await (const entry of filesBelow(folder)) {
    signal.throwIfAborted();
    const path = entry.fullPath.slice(folder.fullPath.length + 1);
    const file = await new Promise<File | undefined>((resolve) =>
      entry.file(resolve, () => resolve(undefined)),
    );
    if (file) files.push(...(await expand(file, path, `${path}/`, signal)));
    else files.push(refusedFile(path, 'notOpened'));
    if (files.length > MOST_FILES) throw new FileError('tooManyFiles');
  }
  return files;
}

async function* filesBelow(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemFileEntry> {
  const reader = folder.createReader();
  const nextBatch = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch.filter(({ name }) => !isClutter(name))) {
      if (entry.isDirectory) yield* filesBelow(entry as FileSystemDirectoryEntry);
      else yield entry as FileSystemFileEntry;
    }
  }
}

/** The second output.txt becomes "output.txt (2)". */
function numberRepeats(files: ClassFile[]): ClassFile[] {
  const seen = new Map<string, number>();
  return files.map((file) => {
    // macOS writes an accent as a character of its own.
    const path = file.path.normalize();
    const count = (seen.get(path) ?? 0) + 1;
    seen.set(path, count);
    return { ...file, path: count > 1 ? `${path} (${count})` : path };
  });
}
