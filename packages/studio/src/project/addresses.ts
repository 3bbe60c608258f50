import { join, relative } from 'pathe';
import { OWN_PACK } from '../index';

/** The engine and the language server see the project as one of several packs in a folder. */
export const PACKS_FOLDER = '/packs';
export const PROJECT_FOLDER = `${PACKS_FOLDER}/${OWN_PACK}`;

export const fullPath = (path: string): string => join(PROJECT_FOLDER, path);
export const projectPath = (full: string): string => relative(PROJECT_FOLDER, full);

export const uriOf = (path: string): string => `file://${fullPath(path).split('/').map(encodeURIComponent).join('/')}`;
export const pathOfUri = (uri: string): string => projectPath(decodeURIComponent(new URL(uri).pathname));
