import { printNumber } from './numbers';

/** What gettext's `@modifier` adds to a tag. Any other becomes a private part, so that its file stays apart. */
const MODIFIERS = new Map<string, { script?: string; variant?: string }>(
  Object.entries({
    latin: { script: 'Latn' },
    latn: { script: 'Latn' },
    iqtelif: { script: 'Latn' },
    cyrillic: { script: 'Cyrl' },
    cyrl: { script: 'Cyrl' },
    arabic: { script: 'Arab' },
    devanagari: { script: 'Deva' },
    hebrew: { script: 'Hebr' },
    shaw: { script: 'Shaw' },
    valencia: { variant: 'valencia' },
    tarask: { variant: 'tarask' },
    ijekavian: { variant: 'ijekavsk' },
    ijekavianlatin: { script: 'Latn', variant: 'ijekavsk' },
    euro: {},
    '': {},
  }),
);

/** A language tag in its usual form. `pt_BR.UTF-8`, as a locale or Poedit has it, gives `pt-BR`. */
export function canonicalTag(written: string): string | undefined {
  // The first use of Intl takes longer than many a game takes to load.
  if (/^[a-z]{2}$/.test(written)) return written;
  const [name = '', modifier = ''] = written
    .toLowerCase()
    .replace(/\.[^@]*/, '')
    .split('@');
  const [language = '', ...rest] = name.split(/[-_]/);
  const { script, variant } = MODIFIERS.get(modifier) ?? { variant: `x-${modifier.slice(0, 8)}` };
  const tag = [language, script, ...rest, variant].filter((part) => part !== undefined).join('-');
  try {
    return /^[a-z]{2,3}$/.test(language) ? Intl.getCanonicalLocales(tag)[0] : undefined;
  } catch {
    return undefined;
  }
}

/** A tag and those that it falls back to: `pt-BR`, then `pt`. Both forms of Norwegian end in `no`. */
export function fallbacksOf(tag: string): string[] {
  const parts = tag.split('-');
  const broader = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('-'));
  return /^n[bn]$/.test(parts[0]!) ? [...broader, 'no'] : broader;
}

/** What to give Intl. For a language that it lacks it would take the machine's rules, which differ between players. */
export const localesFor = (tag: string): string[] => [tag, 'en'];

export const isEnglish = (tag: string): boolean => /^en(-|$)/.test(tag);

/** The language and its script, which readers of `pt-BR` and `pt-PT` share, and those of `zh-CN` and `zh-TW` do not. */
function writtenForm(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language === 'no' ? 'nb' : language}-${script}`;
}

/** The offered tag that serves a reader of the wanted one best, if any does. */
export function nearestTag(wanted: string, offered: readonly string[]): string | undefined {
  const broader = fallbacksOf(wanted).find((tag) => offered.includes(tag));
  if (broader === wanted || (broader && isEnglish(wanted))) return broader;
  const alike = offered.filter((tag) => writtenForm(tag) === writtenForm(wanted));
  return broader && alike.includes(broader) ? broader : (alike[0] ?? broader);
}

/** Whether a reader of the wanted language is served by the other, if not in their region's way. */
export function isSameLanguage(wanted: string, offered: string): boolean {
  return wanted.split('-')[0] === offered.split('-')[0] || nearestTag(wanted, [offered]) !== undefined;
}

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;
const knownRules = new Map<string, { rules: Intl.PluralRules; forms: string[] }>();

function rulesOf(tag: string): { rules: Intl.PluralRules; forms: string[] } {
  if (!knownRules.has(tag)) {
    const rules = new Intl.PluralRules(localesFor(tag), { maximumSignificantDigits: 12 });
    const own = rules.resolvedOptions().pluralCategories;
    knownRules.set(tag, { rules, forms: PLURAL_ORDER.filter((form) => own.includes(form)) });
  }
  return knownRules.get(tag)!;
}

export function isSingular(tag: string, amount: number): boolean {
  return isEnglish(tag) ? printNumber(amount) === '1' : rulesOf(tag).rules.select(amount) === 'one';
}

/** The place of a number's form among those that the language has, in the order of `PLURAL_ORDER`. */
export function pluralFormOf(tag: string, amount: number): number {
  if (isEnglish(tag)) return isSingular(tag, amount) ? 0 : 1;
  const { rules, forms } = rulesOf(tag);
  return forms.indexOf(rules.select(amount));
}

/** The one of `forms` that goes with the number. The last stands for any that are left out. */
export function pickForm<Form>(tag: string, amount: number, forms: readonly Form[]): Form {
  return forms[Math.min(pluralFormOf(tag, amount), forms.length - 1)]!;
}
