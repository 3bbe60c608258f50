import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';

/** An editor shows the message of a request that has failed. */
export const refusal = (message: string): ResponseError => new ResponseError(LSPErrorCodes.RequestFailed, message);
