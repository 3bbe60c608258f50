import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';

/** An editor shows this message. */
export const refusal = (message: string): ResponseError => new ResponseError(LSPErrorCodes.RequestFailed, message);

/** An editor passes over this in silence, and asks again. */
export const outdated = (): ResponseError => new ResponseError(LSPErrorCodes.ContentModified, 'The pack has changed.');
