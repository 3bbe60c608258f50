export { isFuzzy, isHeader, type PoEntry } from '../load/po';
export { updateCatalogue } from '../translation/update';
