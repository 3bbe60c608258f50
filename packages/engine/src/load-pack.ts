import { compilePack, type CompileOptions, type LoadResult } from './compile-pack';
import type { Source } from './load/source';
import { sourceReader } from './load/source-reader';

export interface LoadOptions extends CompileOptions {
  source: Source;
}

/** Reads, checks and compiles a pack. Problems in content are diagnostics; a pack that is not there is a UsageError. */
export function loadPack(reference: string, options: LoadOptions): Promise<LoadResult> {
  return compilePack(sourceReader(options.source), reference, options);
}
