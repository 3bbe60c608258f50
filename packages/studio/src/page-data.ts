import { unzipSync } from 'fflate';
import { ELEMENTS, type StudioData } from './index';

/** What the `studio` command has put into this page. */
export const pageData = JSON.parse(document.getElementById(ELEMENTS.data)!.textContent) as StudioData;

const zip = Uint8Array.from(atob(pageData.bundled), (character) => character.charCodeAt(0));

/** The files of the bundled packs, by the names that they have in every project. */
export const bundledFiles = new Map(Object.entries(unzipSync(zip)).map(([path, bytes]) => [`../${path}`, bytes]));

export const bundledIds = [...bundledFiles.keys()].flatMap(
  (path) => /^\.\.\/([^/]+)\/pack\.yaml$/.exec(path)?.[1] ?? [],
);
