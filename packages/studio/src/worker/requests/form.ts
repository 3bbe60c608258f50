import type { Path } from '@turnwright/authoring/yaml/edit';
import { panelsSection } from '@turnwright/engine/core/panels';
import { coreSections } from '@turnwright/engine/model/sections';
import type { Definition } from '@turnwright/engine/model/semantics';
import type { Schema } from '@turnwright/engine/schema/schema';
import { RULES, type Subject } from '../../subject';
import type { Context } from '../context';
import { definitionsOf, pathOfScene } from '../forms/controls';
import { Entries } from '../forms/entries';
import { FormBuilder } from '../forms/form-builder';
import type { Addable, Lists, Part } from '../forms/parts';
import { isAlias, Reader } from '../forms/reader';
import { stepMenu, titleOf } from '../forms/steps';

export interface Form {
  root: Part;
  lists: Lists;
  /** By the full id of each scene in it, or by nothing, the steps that can be added there. */
  steps: Record<string, Addable[]>;
  /** What stands at the place that was asked for. */
  target?: Path;
}

function rules(reader: Reader, builder: FormBuilder): Part {
  const parts = RULES.map((section): Part => {
    const schema = section === 'panels' ? panelsSection.schema : coreSections[section];
    const place = { path: [section], title: titleOf(section), name: section, hint: schema.description };
    // Each id goes to a file by itself, so a section is never written whole.
    return {
      ...builder.part(reader.nodeAt([section]), schema, place, { owner: 'the rules' }),
      isWritten: true,
      comment: undefined,
    };
  });
  return { is: 'group', parts, path: [], title: '', name: 'the rules', isWritten: true };
}

const sceneOf = (context: Context, { is, id }: Subject): Definition | undefined =>
  is === 'scene' || is === 'event'
    ? (['scene', 'event', 'hook'] as const)
        .flatMap((sort) => definitionsOf(context, sort))
        .find((each) => each.id === id)
    : undefined;

/** Where a thing is in the merged pack. */
export function pathOf(context: Context, subject: Subject): string[] {
  const { is, id = '', kind = '' } = subject;
  const scene = sceneOf(context, subject);
  return scene ? pathOfScene(scene) : [is === 'entry' || is === 'map' ? kind : `${is}s`, id];
}

function rootOf(reader: Reader, builder: FormBuilder, subject: Subject): Part | undefined {
  if (subject.is === 'rules') return rules(reader, builder);
  const [scene, path] = [sceneOf(reader.context, subject), pathOf(reader.context, subject)];
  const [section = '', id = ''] = path;
  const node = reader.nodeAt(path);
  if (!node) return undefined;
  const place = { path, title: '', name: node.name };
  if (!(node.kind === 'map' || node.isEmpty) || (isAlias(node) && reader.isOwn(node)))
    return reader.asText(node, place);
  if (scene) return builder.scene(node, scene, place);
  if (section === 'endings' || section === 'kinds')
    return builder.group(node, coreSections[section].additionalProperties as Schema, place, {
      owner: id,
      showsAll: true,
    });
  const found = reader.context.analysis.model.kinds.get(section);
  return found && builder.entry(new Entries(reader, found), node, place);
}

/** The form of a scene, an ending, an entry or a kind. Null where the pack has no such thing now. */
export function form(context: Context, subject: Subject): Form | null {
  if (!context.analysis.content) return null;
  const reader = new Reader(context, subject.at);
  const builder = new FormBuilder(reader);
  const root = rootOf(reader, builder, subject);
  const menus = [...builder.scenesWithSteps].map((scene) => [
    scene?.id ?? '',
    stepMenu(builder.steps, scene, context, reader.controls),
  ]);
  return root
    ? { root, lists: reader.controls.lists, steps: Object.fromEntries(menus) as Form['steps'], target: reader.target }
    : null;
}
