// Makes and edits a pack's files. It takes a Source, and gives files or edits.
export { dataOfPage, type BuiltFiles } from './export/html';
export { pageOf, type ExportResult, type PageOptions } from './export/page';
export type { ReplacedPage } from './export/replaced';
export { pageInZip, zipOfPage } from './export/zip';
export type { FoundFile } from './files/file-finder';
export { checkFiles, gatherFiles, type AddressOf, type GatheredFiles } from './files/gather';
export { overlay, pathIn, type Texts } from './overlay';
export { suggestedId, tryAddition, type Addition, type Tried } from './scaffold/addition';
export { blueprintFor, bundledPacks, packsWith } from './scaffold/catalogue';
export { loadDraft, takenPath, type Destination, type Draft } from './scaffold/draft';
export { headerFrom, type Header } from './scaffold/header';
export { modDraft } from './scaffold/mod';
export { ID_RULE, idFrom, isId } from './scaffold/names';
export { withSchema } from './scaffold/schema-file';
export { gameDraft, STARTERS, type Starter } from './scaffold/starters';
