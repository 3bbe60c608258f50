/** Types that every program has. A pack's type of the same name would hide one from whoever imports it. */
const GLOBALS = [
  ...['Array', 'Boolean', 'Date', 'Error', 'Function', 'Map', 'Number', 'Object', 'Promise', 'Set', 'String', 'Symbol'],
  ...['Exclude', 'Extract', 'Omit', 'Partial', 'Pick', 'Readonly', 'Record', 'Required', 'TurnwrightPacks'],
];

const pascalCase = (id: string): string => id.replace(/(?:^|_+)(.?)/g, (_, letter: string) => letter.toUpperCase());

/** Hands out names for types, each once. */
export class TypeNames {
  private readonly taken: Set<string>;

  constructor(fixed: readonly string[]) {
    this.taken = new Set([...GLOBALS, ...fixed]);
  }

  /** A name made from the id that is free with each of the endings. Where the plain one is not, `word` is added. */
  claim(id: string, word: string, endings: readonly string[]): string {
    const stem = pascalCase(id);
    for (let attempt = 0; ; attempt++) {
      const name = attempt === 0 ? stem : `${stem}${word}${attempt > 1 ? attempt : ''}`;
      if (endings.some((ending) => this.taken.has(name + ending))) continue;
      for (const ending of endings) this.taken.add(name + ending);
      return name;
    }
  }
}
