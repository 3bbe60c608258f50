import type { ComponentProps, VNode } from 'preact';
import { Icon, type IconName } from './icon';

type Props = Omit<ComponentProps<'button'>, 'class' | 'label'> & {
  /** `primary` is for the one thing that a screen is for, and `quiet` for toolbars and rows. */
  look?: 'primary' | 'quiet' | 'danger';
  icon?: IconName;
  /** The name of a button that has only an icon. It is its tooltip too. */
  label?: string;
};

export function Button({ look, icon, label, children, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${children ? '' : 'bare'}`}
      data-icon={icon}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
