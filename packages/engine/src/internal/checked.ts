// Loading a pack that has been checked before. Nothing here may import the YAML parser, ajv or the grid.
export { checkedOf, loadUnchanged, type Checked } from '../link-checked';
