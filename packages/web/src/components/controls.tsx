import type { ComponentChild, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Player } from '../player';

export interface Action {
  label: ComponentChild;
  /** A few words below the label, such as why it cannot be taken. */
  aside?: ComponentChild;
  /** A few words below the button, which are no part of its name. */
  note?: string;
  /** The way that the label runs, where its first letter may mislead. */
  dir?: 'ltr' | 'rtl';
  isDisabled?: boolean;
  /** Whether it has the focus when its list is first shown. */
  isDefault?: boolean;
  run(): void;
}

/** Numbered buttons. One that is disabled can still be reached, so that its reason can be heard. */
export function Choices({ actions }: { actions: readonly (Action | false | undefined)[] }): JSX.Element {
  const id = useId();
  return (
    <ol class="choices">
      {actions
        .filter((action): action is Action => Boolean(action))
        .map(({ label, aside, note, dir, isDisabled, isDefault, run }, index) => (
          <li>
            <button
              class={isDefault ? 'default' : undefined}
              aria-disabled={isDisabled}
              aria-describedby={note && id + index}
              onClick={run}
            >
              <span dir={dir ?? 'auto'}>{label}</span>
              {aside && [' ', <small dir="auto">{aside}</small>]}
            </button>
            {note && <small id={id + index}>{note}</small>}
          </li>
        ))}
    </ol>
  );
}

const ICONS = {
  undo: 'M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  save: 'M6 3h12v18l-6-4-6 4z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6 6 18',
  arrow: 'M12 19V5M6 11l6-6 6 6',
  wait: 'M12 9a3 3 0 1 0 .01 0',
  unfold: 'm6 9 6 6 6-6',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  closer: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

export function Icon({ name, turn = 0 }: { name: keyof typeof ICONS; turn?: number }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} transform={`rotate(${turn} 12 12)`} />
    </svg>
  );
}

interface FieldProps {
  label: ComponentChild;
  hint?: string;
  button: string;
  value?: string;
  inputMode?: 'numeric' | 'decimal' | 'text';
  isInvalid?: boolean;
  maxLength?: number;
  /** The id of an element that a screen reader should read with it. */
  context?: string;
  submit(text: string): void;
}

/** Safari ends the composition before it sends the Enter that confirms a word, which only its key code then tells. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** A text box and its button. It is no form, since a sandboxed frame may submit none. */
export function Field({
  label,
  hint,
  button,
  value,
  inputMode,
  isInvalid,
  maxLength,
  context,
  submit,
}: FieldProps): JSX.Element {
  const id = useId();
  const give = (): void => submit((document.getElementById(id) as HTMLInputElement).value);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event) || event.repeat) return;
    // The next prompt's button will have the focus, and must not get this key too.
    event.preventDefault();
    event.stopPropagation();
    give();
  };
  return (
    <div class="field">
      <label class="question" for={id}>
        {label}
      </label>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="go"
        defaultValue={value}
        aria-invalid={isInvalid}
        aria-describedby={[context, hint && `${id}-hint`].filter(Boolean).join(' ') || undefined}
        {...{ id, inputMode, maxLength, onKeyDown }}
      />
      <button class="primary" onClick={give}>
        {button}
      </button>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function LanguageSwitch({ player }: { player: Player }): JSX.Element | null {
  const { languages } = player;
  if (languages.length < 2) return null;
  return (
    <label class="language">
      {player.words('language')}
      <select value={player.language.tag} onChange={(event) => player.setLanguage(event.currentTarget.value)}>
        {languages.map(({ tag, name }) => (
          <option value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
