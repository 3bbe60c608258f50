// The controls that views share. Plain elements and the layout classes are styled in styles/base.css.
export { Button } from './button';
export { useDataAddress } from './data-address';
export { Dialog } from './dialog';
export { Field, TextField, type ControlProps } from './field';
export { bytesOfFile, download, pickFiles, sizeInWords } from './files';
export { Icon, type IconName } from './icon';
export { Menu, type MenuItem } from './menu';
export { ProblemNote, Words, type Problem } from './note';
