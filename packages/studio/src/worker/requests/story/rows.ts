// The rows of a scene's card, and where in the pack each has its exit.
import type { Path } from '@turnwright/authoring/yaml/edit';
import type { Node } from '@turnwright/engine/base/node';
import type { Scene } from '@turnwright/engine/model/scene';
import type { Definition } from '@turnwright/engine/model/semantics';
import { EXITS } from '@turnwright/engine/schema/schema';
import { oneLine, type Way } from '@turnwright/playtest/story-map/chart';
import { conditionsOf } from '@turnwright/playtest/story-map/labels';
import { choiceKey, THEN } from '../../../views/story/cards';
import { pathOfScene } from '../../forms/controls';
import type { Story } from './story';

/** A row, before it is made plain data. One that a plugin's prompt has is written elsewhere, and has no `block`. */
export interface Answer {
  id: string;
  label: string;
  condition: string;
  block?: { node: Node; path: Path };
}

export function pathOf(definition: Definition): Path {
  const { is, id, owner } = definition;
  return is === 'choice' ? [...pathOf(owner!), 'choices', id.split('/')[1]!] : pathOfScene(definition);
}

export const exitOf = (block: Node): string | undefined =>
  EXITS.find((key) => block.has(key) && block.get(key).boolean !== false);

export const answerOf = ({ answer }: Way): string => answer?.id ?? THEN;

export function answersOf(story: Story, key: string): Answer[] {
  const [scene, definition] = [story.sceneOf(key), story.definitionOf(key)];
  if (!scene || !definition?.node) return [];
  const [node, path] = [definition.node, pathOf(definition)];
  if (node.has('choices'))
    return node
      .get('choices')
      .values()
      .map((choice) => ({
        id: choice.name,
        label: oneLine(choice.get('label').text) || choice.name,
        condition: conditionsOf(choice).join('; '),
        block: { node: choice, path: [...path, 'choices', choice.name] },
      }));
  if (node.has('ask')) {
    const id = node.get('ask').get('into').text;
    return [{ id, label: `Asks for ${id}`, condition: '', block: { node: node.get('ask'), path: [...path, 'ask'] } }];
  }
  if (!scene.prompt) return [{ id: THEN, label: 'Then', condition: '', block: { node, path } }];
  const arrows = story.leaving.get(key)?.filter(({ to }) => to.key !== key) ?? [];
  const answers = arrows.flatMap(({ ways }) => ways.flatMap(({ answer }) => answer ?? []));
  return [...new Map(answers.map(({ id, label }) => [id, { id, label: oneLine(label), condition: '' }])).values()];
}

/** Whether an exit that is written in its block would be taken: a prompt, or steps that always leave, come first. */
export function canLead(story: Story, scene: Scene, { id, block }: Answer): boolean {
  if (!block?.node.usable || block.node.has('choices') || block.node.has('ask')) return false;
  const key = choiceKey(scene.id, id);
  return exitOf(block.node) !== undefined || story.finishing.has(key) || story.takingNext.has(key);
}
