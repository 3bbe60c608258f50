/** The style of a box that is placed by its top left corner, in CSS pixels. */
export function placed({ x, y, width, height }: { x?: number; y?: number; width?: number; height?: number }): string {
  const lengths = Object.entries({ left: x, top: y, width, height }).filter(([, length]) => length !== undefined);
  return lengths.map(([name, length]) => `${name}:${length}px`).join(';');
}
