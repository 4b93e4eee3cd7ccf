import { useLayoutEffect, useRef } from "preact/hooks";

/** A page's one view. `mount` is called once, and returns the function that removes it. */
export function Mounted({ mount }: { mount: (element: HTMLElement) => () => void }) {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    const remove = mount(element);
    element.querySelector<HTMLElement>(".mj")?.focus({ preventScroll: true });
    return remove;
  }, []);
  return <main ref={root} />;
}
