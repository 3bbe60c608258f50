/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Unlike `file.text()`, a FileReader heeds a byte-order mark. A file that cannot be read counts as empty. */
export function textOfFile(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? '');
    reader.readAsText(file);
  });
}
