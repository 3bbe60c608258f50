import type { Path } from '@turnwright/authoring/yaml/edit';
import { coreSections } from '@turnwright/engine/model/sections';
import type { Schema } from '@turnwright/engine/schema/schema';
import type { Subject } from '../../subject';
import type { Context } from '../context';
import { pathOfScene } from '../forms/controls';
import { Entries } from '../forms/entries';
import { FormBuilder } from '../forms/form-builder';
import type { Addable, Lists, Part } from '../forms/parts';
import { isAlias, Reader } from '../forms/reader';
import { stepMenu } from '../forms/steps';

export interface Form {
  root: Part;
  lists: Lists;
  /** By the full id of each scene in it, or by nothing, the steps that can be added there. */
  steps: Record<string, Addable[]>;
  /** What stands at the place that was asked for. */
  target?: Path;
}

function rootOf(reader: Reader, builder: FormBuilder, { is, id = '', kind = '' }: Subject): Part | undefined {
  const scene = is === 'scene' || is === 'event' ? builder.sceneNamed(id) : undefined;
  const section = is === 'ending' ? 'endings' : is === 'kind' ? 'kinds' : kind;
  const path = scene ? pathOfScene(scene) : [section, id];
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
  const found = reader.context.analysis.model.kinds.get(kind);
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
