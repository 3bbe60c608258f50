import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

const INDEX = 'index.html';
/** A fixed time makes the same page the same zip. */
const ZIP_TIME = new Date(2000, 0, 1);

/** A page as itch.io takes it. */
export const zipOfPage = (html: string): Uint8Array =>
  zipSync({ [INDEX]: strToU8(html) }, { level: 9, mtime: ZIP_TIME });

/** Empty if anything has been added to the zip. Throws for what is no zip. */
export function pageInZip(bytes: Uint8Array): string {
  const { [INDEX]: page, ...others } = unzipSync(bytes);
  return page && Object.keys(others).length === 0 ? strFromU8(page) : '';
}
