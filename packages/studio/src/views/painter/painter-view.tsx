import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, ProblemNote, Words } from '../../controls';
import { useAnswer, useChanges, useStudio } from '../../hooks';
import { shownPath } from '../../project/content';
import { isOnLinesOf } from '../../subject';
import type { Painting } from '../../worker/requests/painting';
import { TextView } from '../text/text-view';
import type { ViewProps } from '../view';
import { Board, sizeAfter } from './board';
import { Painter, type Tool } from './painter';
import { PieceDialog } from './piece-dialog';
import { ResizeDialog } from './resize-dialog';
import { useSprites } from './sprites';
import { Swatches } from './swatches';
import './painter.css';

const TOOLS: Record<Tool, [name: string, hint: string]> = {
  brush: ['Brush', 'Drag to paint. The right button clears.'],
  box: ['Box', 'Drag from one corner to the other.'],
  fill: ['Fill', 'Click to fill all that is alike and joined.'],
  pick: ['Pick', 'Click a cell to paint with its piece.'],
};

function Status({ painter, onShow }: { painter: Painter; onShow(): void }): VNode {
  const { cells, cursor, painting, tool } = painter;
  const swatch = painter.swatchOf(cells[cursor.y]?.[cursor.x]);
  const isCutOff = painting.cutOff[cursor.y * cells[0]!.length + cursor.x] === 1;
  const cutOff = useMemo(() => painting.cutOff.reduce((sum, each) => sum + each, 0), [painting]);
  return (
    <div class="painter-status small">
      <div class="row">
        <p class="grow clipped" role="status">
          Row {cursor.y + 1}, column {cursor.x + 1}: <b>{swatch?.name}</b>
          {isCutOff && ', out of reach'}
        </p>
        {cutOff > 0 && (
          <p class="row">
            <span class="painter-stripes" />
            {cutOff.toLocaleString('en')} {cutOff > 1 ? 'cells' : 'cell'} out of reach
          </p>
        )}
      </div>
      <div class="painter-notes" tabIndex={painting.problems.length > 0 ? 0 : undefined}>
        {painting.problems.map(({ diagnostic, cell }) => (
          <ProblemNote problem={diagnostic}>
            {cell && (
              <button class="link" onClick={() => (painter.moveTo(cell), onShow())}>
                Show
              </button>
            )}
          </ProblemNote>
        ))}
        {painting.problems.length === 0 && (
          <p class="muted">
            {TOOLS[tool][1]} <Words text={painting.remark ?? ''} />
          </p>
        )}
      </div>
    </div>
  );
}

function Easel({ id, painting }: { id: string; painting: Painting }): VNode {
  const studio = useStudio();
  const painter = useMemo(() => new Painter(studio, id, painting), []);
  painter.painting = painting;
  useChanges(painter);
  const root = useRef<HTMLDivElement>(null);
  const sprites = useSprites(painting, studio.project);
  const [zoom, setZoom] = useState<number | 'whole'>();
  const [size, setSize] = useState(0);
  const [dialog, setDialog] = useState<'resize' | 'piece'>();
  const close = (): void => setDialog(undefined);
  const { cells } = painter;
  const part = studio.odds.scopes.parts.find((each) => each.id === `entry maps.${id}`);
  return (
    <div class="painter" ref={root}>
      <div class="toolbar">
        {(Object.keys(TOOLS) as Tool[]).map((tool) => (
          <Button
            look="quiet"
            icon={tool}
            title={TOOLS[tool].join(': ')}
            aria-pressed={tool === painter.tool}
            onClick={() => painter.use(tool)}
          >
            <span class="painter-word">{TOOLS[tool][0]}</span>
          </Button>
        ))}
        <span class="grow" />
        {part && (
          <Button
            look="quiet"
            icon="play"
            label="Play on this map"
            onClick={() => studio.game.startAt(part.start, part.set)}
          />
        )}
        <Button
          look="quiet"
          icon="resize"
          label={`Resize: ${cells[0]!.length} × ${cells.length}`}
          onClick={() => setDialog('resize')}
        >
          {cells[0]!.length} × {cells.length}
        </Button>
        <Button look="quiet" icon="minus" label="Zoom out" onClick={() => setZoom(sizeAfter(size, -1))} />
        <Button look="quiet" icon="add" label="Zoom in" onClick={() => setZoom(sizeAfter(size, 1))} />
        <Button look="quiet" icon="fit" label="Fit the map in the window" onClick={() => setZoom('whole')} />
      </div>
      <Swatches painter={painter} sprites={sprites} onAdd={() => setDialog('piece')} />
      <Board painter={painter} sprites={sprites} zoom={zoom} onZoom={setZoom} onDrawn={setSize} />
      <Status painter={painter} onShow={() => root.current!.querySelector<HTMLElement>('.painter-window')!.focus()} />
      <p id="painter-keys" class="unseen">
        The arrow keys move, and with Shift they paint. Space uses the tool, Delete clears a cell, and a piece's symbol
        chooses it.
      </p>
      {dialog === 'resize' && <ResizeDialog painter={painter} onClose={close} />}
      {dialog === 'piece' && <PieceDialog painter={painter} onClose={close} />}
    </div>
  );
}

/** A map's layout, to be painted. One with a mistake in it is shown as text until the author is done with that. */
export function PainterView({ subject }: ViewProps): VNode | null {
  const answer = useAnswer('painting', subject.id!);
  const [isTyping, setTyping] = useState(false);
  const studio = useStudio();
  // A click on a line of the game may lead to one of the map's other keys.
  useLayoutEffect(() => {
    if (subject.at && answer && 'place' in answer && !isOnLinesOf(answer.place, subject.at))
      studio.open(subject, 'form');
  }, [subject, answer === undefined]);
  if (!answer) return null;
  if ('cells' in answer && !isTyping) return <Easel id={subject.id!} painting={answer} />;
  const error =
    'cells' in answer ? undefined : studio.diagnostics.find(({ message }) => message === answer.obstacle.message);
  const problem =
    'cells' in answer
      ? ({ severity: 'info', message: 'The map can be painted again.' } as const)
      : {
          message: `This map is shown as text until this is mended${error ? `, in ${shownPath(error.file)}` : ''}:`,
          help: `${answer.obstacle.message} ${answer.obstacle.help ?? ''}`,
        };
  return (
    <div class="painter" onFocusIn={() => setTyping(true)}>
      <ProblemNote problem={problem} role="status">
        {'cells' in answer && <Button onClick={() => setTyping(false)}>Paint</Button>}
        {error && <Button onClick={() => studio.goTo(error, 'text')}>Show me</Button>}
      </ProblemNote>
      <TextView subject={subject} />
    </div>
  );
}
