// Makes and edits a pack's files. It takes a Source, and gives files or edits.
export { dataOfPage, type BuiltFiles } from './export/html';
export { pageOf, type ExportResult, type PageOptions } from './export/page';
export type { ReplacedPage } from './export/replaced';
export { pageInZip, zipOfPage } from './export/zip';
