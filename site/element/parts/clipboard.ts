// WebKit lets a page write to the clipboard only while it handles a click. So call these functions in the
// handler itself, before any `await`, and pass a promise of whatever is not ready yet.

/** The browser would not write to the clipboard. Any other error comes from the promised content. */
export class CopyRefused extends Error {
  override name = 'CopyRefused';
}

export function copyText(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return write(text, () => navigator.clipboard.writeText(text));
  // Firefox before 127 has no ClipboardItem, but allows a write for a few seconds after the click.
  if (!('ClipboardItem' in globalThis)) return text.then(copyText);
  const type = 'text/plain';
  const blob = text.then((ready) => new Blob([ready], { type }));
  return copyBlob(type, blob);
}

/** Firefox before 127 refuses every image. */
export function copyImage(png: Blob | Promise<Blob>): Promise<void> {
  return copyBlob('image/png', png);
}

function copyBlob(type: string, blob: Blob | Promise<Blob>): Promise<void> {
  return write(blob, () => navigator.clipboard.write([new ClipboardItem({ [type]: blob })]));
}

async function write(content: unknown, toClipboard: () => Promise<void>): Promise<void> {
  try {
    await toClipboard();
  } catch (cause) {
    // Browsers report content that failed as a refusal. Its own error says more.
    await content;
    throw new CopyRefused('the browser refused to copy', { cause });
  }
}
