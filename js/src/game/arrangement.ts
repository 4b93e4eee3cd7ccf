import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { layOut, type Size, UPRIGHT_BELOW } from "../board/geometry";
import { useWidth } from "../controls/width";
import type { Viewer } from "./viewer";

const STACKED_BELOW = 830;
// Of the screen's height.
const SIDEWAYS_BELOW = 480;
const FOUR_WALLETS_FROM = 740;

/** A frame can be any height: VS Code's is the whole notebook and 10,000 px more. */
export const framed = () => window !== window.top;
const screenHeight = () => (framed() ? screen.availHeight : innerHeight);

type Element = RefObject<HTMLElement | null>;

/** How the table is arranged. On a phone the CSS sizes the board, and the ring is drawn to fit. */
export function useArrangement(root: Element, frame: Element, { board, scene }: Viewer) {
  const { squares, shape } = board;
  const width = useWidth(root, STACKED_BELOW);
  const [tall, setTall] = useState(screenHeight);
  const [space, setSpace] = useState<Size>();
  useLayoutEffect(() => {
    const measure = () => {
      setTall(screenHeight());
      const { clientWidth: width = 0, clientHeight: height = 0 } = frame.current ?? {};
      if (width && height) setSpace({ width, height }); // a hidden tab measures 0
    };
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    addEventListener("resize", measure);
    measure();
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [frame]);
  const upright = width < UPRIGHT_BELOW;
  const low = tall < SIDEWAYS_BELOW;
  const name = upright ? "upright" : low ? "sideways" : width < STACKED_BELOW ? "stacked" : "wide";
  const fitted = upright || low ? space : undefined;
  const layout = useMemo(
    () => layOut(squares.length, shape, upright, fitted),
    [squares.length, shape, upright, fitted],
  );
  const mostWallets = upright && tall < FOUR_WALLETS_FROM ? 2 : 4;
  return { name, layout, wallets: !layout.small || scene.players.length <= mostWallets };
}
