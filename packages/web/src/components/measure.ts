import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

type Measured = RefObject<HTMLElement | null>;

/** Runs the latest `react` whenever one of the elements changes its size. */
export function useResize(elements: readonly Measured[], react: () => void): void {
  const latest = useRef(react);
  latest.current = react;
  useLayoutEffect(() => {
    // A change of size within an observer's own call would be reported as an error.
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => latest.current());
    });
    for (const { current } of elements) observer.observe(current!);
    return () => (observer.disconnect(), cancelAnimationFrame(frame));
  }, []);
}

/** An element's inner width and height in pixels. */
export function useSize(element: Measured, first: [number, number] = [0, 0]): [width: number, height: number] {
  const [size, setSize] = useState(first);
  const measure = (): void => {
    const { clientWidth, clientHeight } = element.current!;
    setSize((old) => (old[0] === clientWidth && old[1] === clientHeight ? old : [clientWidth, clientHeight]));
  };
  useLayoutEffect(measure, []);
  useResize([element], measure);
  return size;
}

/** The size of the player's text, in pixels. */
export const rem = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);
