import { counted, withCommas } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Field, pickFiles, ProblemNote, Words } from '../../controls';
import { useAnswer, useStudio } from '../../hooks';
import type { Subject } from '../../subject';
import type { ParamsOf } from '../../worker/protocol';
import type { Mark } from '../../worker/sheets/numbers';
import type { Preview, PreviewRow, SheetQuery } from '../../worker/sheets/preview';
import { sheetOfFile, type Sheet } from './sheets';

const MOST_SHOWN = 100;
const STATES = { refused: 'Left out', new: 'New', changed: 'Changed', same: 'The same' };

/** Those in which spreadsheets save plain CSV. Nothing in a file says which it has. */
const ENCODINGS = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, from a Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  shift_jis: 'Japanese',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

function EncodingChoice({ bytes, onText }: { bytes: Uint8Array; onText(text: string): void }): VNode {
  const decoded = (encoding: string, part = bytes): string => new TextDecoder(encoding).decode(part);
  const first = bytes.findIndex((byte) => byte > 127);
  const sample = (encoding: string): string =>
    /[^\t\r\n;,"]{0,20}[^\0-\x7f][^\t\r\n;,"]{0,20}/.exec(
      decoded(encoding, bytes.subarray(Math.max(0, first - 20), first + 60)),
    )?.[0] ?? '';
  return (
    <Field
      label="Which of these reads right?"
      hint="The file does not say which letters it means. One that is saved as “CSV UTF-8” does."
    >
      {(control) => (
        <select {...control} onChange={({ currentTarget }) => onText(decoded(currentTarget.value))}>
          <option value="utf-8">Choose…</option>
          {Object.entries(ENCODINGS).map(([encoding, title]) => (
            <option value={encoding}>
              {sample(encoding)} ({title})
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

function MarkChoice({
  ambiguity,
  mark,
  onMark,
}: {
  ambiguity: NonNullable<Preview['ambiguity']>;
  mark?: Mark;
  onMark(mark: Mark): void;
}): VNode {
  const inWords = (number: string): string =>
    number.includes('.') ? `${number}, with decimals` : `${number}, a whole number`;
  return (
    <fieldset class="note warning sheet-question">
      <legend>
        <Words text={`\`${ambiguity.text}\` in row ${ambiguity.number} can be read in two ways. Which is meant?`} />
      </legend>
      {(['.', ','] as const).map((each) => (
        <label class="row">
          <input type="radio" name="mark" checked={mark === each} onChange={() => onMark(each)} />
          {inWords(ambiguity.readings[each])}
        </label>
      ))}
    </fieldset>
  );
}

function PreviewLine({
  row: { number, state, cells, refusal },
  columns,
}: {
  row: PreviewRow;
  columns: Preview['columns'];
}): VNode {
  return (
    <tr class={state}>
      <th scope="row">{number}</th>
      <td class="state">
        <strong>{STATES[state]}</strong>
        {refusal && (
          <p class="small">
            <Words text={refusal} />
          </p>
        )}
      </td>
      {cells.map(({ text, was, refusal: why }, index) => (
        <td class={why ? 'wrong' : columns[index]!.key ? '' : 'muted'}>
          {was && <del>{was}</del>} {why ? <Words text={why} /> : was === undefined ? text : <ins>{text}</ins>}
        </td>
      ))}
    </tr>
  );
}

function PreviewTable({
  preview: { columns, keys, rows },
  onColumn,
}: {
  preview: Preview;
  onColumn(index: number, key: string): void;
}): VNode {
  const rank = ({ state }: PreviewRow): number => Object.keys(STATES).indexOf(state);
  const shown = rows.length > MOST_SHOWN ? rows.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN) : rows;
  return (
    <div class="sheet-preview" role="region" aria-label="Preview" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Row</th>
            <th scope="col">Will be</th>
            {columns.map(({ heading, key }, index) => (
              <th scope="col">
                <span class="clipped">{heading || `Column ${index + 1}`}</span>
                <select
                  aria-label={`Where ${heading || `column ${index + 1}`} goes`}
                  value={key}
                  onChange={({ currentTarget }) => onColumn(index, currentTarget.value)}
                >
                  <option value="">(left out)</option>
                  {keys.map((each) => (
                    <option>{each}</option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <PreviewLine key={row.number} row={row} columns={columns} />
          ))}
        </tbody>
      </table>
      {rows.length > shown.length && (
        <p class="muted">And {counted(rows.length - shown.length, 'more row')}. Those that are left out come first.</p>
      )}
    </div>
  );
}

interface Props {
  subject: Subject;
  sheet: Sheet;
  /** Which rows the table shows. */
  shown: ParamsOf<'sheetPreview'>['shown'];
  /** Gets the key of the first row that has changed. */
  onTaken(key: string): void;
  onClose(): void;
}

/** Shows what a sheet's rows would do to the table, before they are taken. */
export function SheetDialog({ subject, sheet: given, shown, onTaken, onClose }: Props): VNode {
  const studio = useStudio();
  const [sheet, setSheet] = useState(given);
  const [answers, setAnswers] = useState<Pick<SheetQuery, 'text' | 'columns' | 'mark'>>({ text: given.text });
  const query = { subject, shown, from: sheet.from, ...answers };
  const preview = useAnswer('sheetPreview', query);
  const rows = preview?.rows ?? [];
  const count = (state: PreviewRow['state']): number => rows.filter((row) => row.state === state).length;
  const taken = count('new') + count('changed');
  const begin = (next: Sheet): void => {
    setSheet(next);
    setAnswers({ text: next.text });
  };
  const run = async (): Promise<void> => {
    const { first } = await studio.make(`Take ${counted(taken, 'row')}`, async () => {
      const fresh = (await studio.ask('sheetPreview', query))!.rows.filter(({ edits }) => edits.length > 0);
      return {
        first: fresh[0]?.id,
        changes: await studio.ask(
          'editPack',
          fresh.flatMap(({ edits }) => edits),
        ),
      };
    });
    onClose();
    if (first) onTaken(first);
    studio.say({ message: `${counted(taken, 'row')} ${taken === 1 ? 'is' : 'are'} taken.` });
  };
  const pick = async (): Promise<void> => {
    const [file] = await pickFiles('.csv,.tsv,.txt');
    if (file) begin(await sheetOfFile(file));
  };
  const onColumn = (index: number, key: string): void => {
    const others = Object.entries(answers.columns ?? {}).filter(([, each]) => !key || each !== key);
    setAnswers({ ...answers, columns: { ...Object.fromEntries(others), [index]: key } });
  };
  const isGarbled = sheet.bytes && sheet.text.includes('\ufffd') && !sheet.text.includes('\0');
  const isOpen = Boolean(preview?.ambiguity && !answers.mark);
  const tally = (['new', 'changed', 'same', 'refused'] as const)
    .filter(count)
    .map((state) => `${withCommas(count(state))} ${STATES[state].toLowerCase()}`);
  return (
    <Dialog
      title="Take rows from a spreadsheet"
      isWide
      onClose={onClose}
      action={{
        label: taken > 0 ? `Take ${counted(taken, 'row')}` : 'Take the rows',
        run,
        isDisabled: taken === 0 || isOpen,
      }}
    >
      {!given.text && (
        <div class="sheet-source row">
          <textarea
            class="grow"
            aria-label="Rows"
            placeholder="Copy the rows with their headings, and paste them here."
            spellcheck={false}
            value={sheet.bytes ? '' : sheet.text}
            onInput={({ currentTarget }) => begin({ text: currentTarget.value })}
          />
          <Button icon="folder" onClick={pick}>
            Choose a CSV file
          </Button>
        </div>
      )}
      {isGarbled && <EncodingChoice bytes={sheet.bytes!} onText={(text) => setAnswers({ text })} />}
      {preview?.refusal && (sheet.text.trim() || sheet.bytes) && !(isGarbled && answers.text === sheet.text) && (
        <ProblemNote problem={{ message: preview.refusal }} role="alert" />
      )}
      {preview?.ambiguity && (
        <MarkChoice
          ambiguity={preview.ambiguity}
          mark={answers.mark}
          onMark={(mark) => setAnswers({ ...answers, mark })}
        />
      )}
      {rows.length > 0 && (
        <p role="status">
          <strong>Rows: {tally.join(', ')}.</strong>{' '}
          <Words text={[...preview!.notes, 'An empty cell changes nothing.'].join(' ')} />
        </p>
      )}
      {preview && preview.columns.length > 0 && sheet.text.trim() && (
        <PreviewTable preview={preview} onColumn={onColumn} />
      )}
    </Dialog>
  );
}
