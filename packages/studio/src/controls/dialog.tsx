import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button';
import { ProblemNote, type Problem } from './note';

interface Props {
  title: string;
  onClose(): void;
  /** The main button, which Enter presses too. What `run` throws is shown in the dialog. It does not close it. */
  action?: { label: string; run(): unknown; isDisabled?: boolean; isDangerous?: boolean };
  /** More buttons for its foot. */
  buttons?: ComponentChildren;
  isWide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, which is open while it is drawn. The focus begins at its first control, and goes back afterwards. */
export function Dialog({ title, onClose, action, buttons, isWide, children }: Props): VNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  const [failure, setFailure] = useState<Problem>();
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  useLayoutEffect(
    () => dialog.current!.querySelector<HTMLElement>('.dialog-body :is(input, select, textarea, button)')?.focus(),
    [title],
  );
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await action?.run();
    } catch (error) {
      setFailure(error as Problem);
    }
    setBusy(false);
  };
  const cancel = (event: Event): void => {
    // A file picker that is dismissed sends this event too.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog ref={dialog} class={`dialog ${isWide ? 'wide' : ''}`} aria-labelledby={id} onCancel={cancel}>
      <form noValidate onSubmit={submit} aria-busy={isBusy}>
        <div class="dialog-head row">
          <h2 id={id} class="grow">
            {title}
          </h2>
          <Button look="quiet" icon="close" label="Close" onClick={onClose} />
        </div>
        <div class="dialog-body stack">
          {children}
          {failure && <ProblemNote problem={failure} role="alert" />}
        </div>
        {(action || buttons) && (
          <div class="dialog-foot row">
            {isBusy && <progress class="dialog-progress" aria-label="Working" />}
            {buttons ?? <Button onClick={onClose}>Cancel</Button>}
            {action && (
              <Button type="submit" look={action.isDangerous ? 'danger' : 'primary'} disabled={action.isDisabled}>
                {action.label}
              </Button>
            )}
          </div>
        )}
      </form>
    </dialog>
  );
}
