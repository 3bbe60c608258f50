import type { ComponentChildren, VNode } from 'preact';
import { useStudio } from '../../hooks';
import { shownPath } from '../../project/content';
import { plainText } from '../../project/text-edits';
import type { Location } from '../../subject';

const [BEFORE, AFTER] = [40, 120];

/** Places under the names of their files, each with its line. `extra` draws something beside one. */
export function Places<Place extends Location>({
  places,
  extra,
}: {
  places: readonly Place[];
  extra?: (place: Place) => ComponentChildren;
}): VNode {
  const studio = useStudio();
  const files = [...new Set(places.map(({ file }) => file))];
  return (
    <div class="places">
      {files.map((path) => {
        const lines = plainText(studio.project.text(path) ?? '').split('\n');
        const rowOf = (place: Place): VNode => {
          const [line = '', start, end] = [
            lines[place.line - 1],
            place.column - 1,
            (place.endColumn ?? place.column) - 1,
          ];
          const before = line.slice(0, start).trimStart();
          return (
            <li class="row">
              <button class="grow clipped" onClick={() => studio.goTo(place, 'text')}>
                <span class="muted">{place.line}</span> {before.length > BEFORE ? `…${before.slice(-BEFORE)}` : before}
                <mark>{line.slice(start, end)}</mark>
                {line.slice(end, end + AFTER)}
              </button>
              {extra?.(place)}
            </li>
          );
        };
        return (
          <div key={path}>
            <h3>{shownPath(path)}</h3>
            <ul>{places.filter(({ file }) => file === path).map(rowOf)}</ul>
          </div>
        );
      })}
    </div>
  );
}
