import { createContext, type ComponentType } from 'preact';
import type { MenuItem } from '../../controls';
import type { Part } from '../../worker/forms/parts';

export interface ItemProps {
  part: Part;
  actions: MenuItem[];
  look?: string;
  placeholder?: string;
}

/** What groups and lists draw their own parts with. Parts nest to any depth, which imports cannot. */
export const InnerViews = createContext<{ PartView: ComponentType<{ part: Part }>; Item: ComponentType<ItemProps> }>(
  undefined as never,
);
