// The entry `turnwright/engine`: all that runs without Node.
export * from '@turnwright/engine';
export * from '@turnwright/playtest';
