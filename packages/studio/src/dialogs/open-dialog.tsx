import type { VNode } from 'preact';
import { useStudio } from '../hooks';
import { AddAssetsDialog } from '../views/assets/add-dialog';
import { AddDialog } from './add';
import { ConflictDialog } from './conflict';
import { FileNameDialog } from './file-name';
import { KeysDialog } from './keys';
import { RenameDialog } from './rename';
import './dialogs.css';

/** The shell's own dialog, if one is open. A view draws a `Dialog` of its own where it needs one. */
export function OpenDialog(): VNode | undefined {
  const studio = useStudio();
  const { dialog } = studio;
  switch (dialog?.is) {
    case 'add':
      return <AddDialog what={dialog.what} />;
    case 'addAssets':
      return <AddAssetsDialog files={dialog.files} isInProject={dialog.isInProject} />;
    case 'rename':
      return <RenameDialog at={dialog.at} name={dialog.name} />;
    case 'renameFile':
      return <FileNameDialog from={dialog.path} />;
    case 'conflict':
      return <ConflictDialog path={dialog.path} />;
    case 'keys':
      return <KeysDialog onClose={() => studio.showDialog(undefined)} />;
  }
}
