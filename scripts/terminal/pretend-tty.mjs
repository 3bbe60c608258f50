// Loaded with `node --import`, this makes a program's pipes pass for a terminal of COLUMNS by LINES.
Object.assign(process.stdin, { isTTY: true, setRawMode: (isRaw) => Object.assign(process.stdin, { isRaw }) });
Object.assign(process.stdout, { isTTY: true, columns: Number(process.env.COLUMNS), rows: Number(process.env.LINES) });
// Unlike a terminal, a paused pipe goes on reading, which would keep the program alive.
process.stdin.on('pause', () => process.stdin.unref());
