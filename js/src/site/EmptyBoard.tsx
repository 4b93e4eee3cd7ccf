// The board that a link names, while Python starts. The real screen is drawn, so that the board is
// where it will stay, but site.css shows only its squares: the game may be a saved one.

import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { mount } from "../game/mount";
import { gameSource } from "../host/sources";
import { View } from "../host/views";
import type { Board, Frame, GameUpdate } from "../protocol";
import { download } from "./download";
import { Loading, Progress } from "./Page";
import type { Python } from "./python";

type Table = { board: Board; frame: Frame };

export function EmptyBoard({ python, link }: { python: Python; link: string }) {
  const stated = useMemo(() => new URLSearchParams(link), [link]);
  const [table, setTable] = useState<Table>();
  useLayoutEffect(() => {
    // A shared or saved game's link does not say which board it has.
    if (stated.has("copy") || stated.has("saved")) return;
    const { boards } = python.start as { boards?: Record<string, string> };
    const edition = stated.get("edition") ?? "junior";
    if (!boards || !Object.hasOwn(boards, edition)) return;
    download(boards[edition] as string).then(
      (data) => setTable(JSON.parse(new TextDecoder().decode(data))),
      () => {}, // if the connection has failed, Python's own download will say so
    );
  }, []);
  return table ? (
    <Drawn table={table} stated={stated}>
      <Progress python={python} />
    </Drawn>
  ) : (
    <Loading python={python} />
  );
}

function Drawn(props: { table: Table; stated: URLSearchParams; children: ComponentChildren }) {
  const root = useRef<HTMLElement>(null);
  const sign = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    const view = new View<GameUpdate>(() => {});
    Object.assign(view.state, seated(props.table, props.stated));
    const source = gameSource(view, { young: props.stated.get("young") === "true" });
    const remove = mount(element, { ...source, backup: undefined });
    sign.className = "mj-site-card";
    element.querySelector(".mj-board")?.append(sign);
    return remove;
  }, []);
  useLayoutEffect(() => render(<div>{props.children}</div>, sign));
  return <main ref={root} aria-busy="true" data-empty />;
}

/** The players take room above the board. Python will refuse a link that has too many. */
function seated({ board, frame }: Table, stated: URLSearchParams): Table {
  const named = stated.getAll("player").length + stated.getAll("bot").length;
  const seats = Math.max(1, Number(stated.get("players")) || named || 2);
  const scene = { ...frame.scene, turn: 0, players: frame.scene.players.slice(0, seats) };
  return { board, frame: { ...frame, scene, prompt: null, keyframes: [] } };
}
