/** Gives the author a file, through the browser's downloads. */
export function download(name: string, content: string | Uint8Array, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may ask where to put it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

/** Asks for files, such as `.csv,.tsv`. Gives none if the author thinks again. Call it from a click. */
export function pickFiles(accept: string, multiple = false): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...input.files!]);
    input.click();
  });
}

export const bytesOfFile = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

export const sizeInWords = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
