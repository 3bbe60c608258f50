#!/usr/bin/env node
import { CachedCode } from './host/code-cache';

/** The built file of main.ts. The build fills it in. */
declare const MAIN_FILE: string;

const { main } = new CachedCode(import.meta.dirname).require(MAIN_FILE) as typeof import('./main');
await main();
