import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSqueezed } from "../board/geometry";
import { Ring } from "../board/Ring";
import { edgesOf } from "../board/Squares";
import { Targets } from "../board/Targets";
import { Coach } from "../coach/Coach";
import { keepFocus } from "../controls/focus";
import { Dialog } from "../dealing/Dialog";
import { useHoldBots } from "../dealing/holdBots";
import { NewGame } from "../new-game/NewGame";
import { useOdds } from "../panel/OddsTab";
import { Panel, type Tab } from "../panel/Panel";
import { FlyingNotes } from "../players/FlyingNotes";
import { Players } from "../players/Players";
import { Drawings } from "../replay/Drawings";
import { Caption } from "../replay/Note";
import { PositionEditor } from "../replay/PositionEditor";
import { stepByKey } from "../replay/replayer";
import { Announcer } from "../stage/Announcer";
import { Stage } from "../stage/Stage";
import { Confetti } from "../stage/Winner";
import { useNextRoll } from "../young/nextRoll";
import { YoungPanel } from "../young/YoungPanel";
import { useArrangement } from "./arrangement";
import { usePerGame } from "./perGame";
import { SeatBar } from "./SeatBar";
import { Transport } from "./Transport";
import type { Viewer } from "./viewer";

export function GameScreen({ viewer }: { viewer: Viewer }) {
  const { board, frame, animator, young, dialog } = viewer;
  const trades = dialog === "trade" || dialog === "offer"; // which cover the board
  const root = useRef<HTMLDivElement>(null);
  const boardBox = useRef<HTMLDivElement>(null);
  const { name: arrangement, layout, wallets } = useArrangement(root, boardBox, viewer);
  // Each remembers the game or position that it was opened on, and so closes when that changes.
  const [formFor, setFormFor] = useState<number | null>(null);
  const [looked, setLooked] = usePerGame<number | null>(viewer, null, frame.node);
  const choosing = formFor === frame.game;
  const openForm = () => setFormFor(frame.game);
  const [setUpFor, setSetUpFor] = useState<number | null>(null);
  const picture = animator.showing;
  const [tab, setTab] = useState<Tab>(frame.predictFirst ? "odds" : "moves");
  const tabless = young || viewer.coaching.open;
  const odds = useOdds(viewer, tab === "odds" && !viewer.editors.draft && !tabless);
  const shownOdds = !tabless && (tab === "odds" || tab === "simulate") ? odds : null;
  const roll = useNextRoll(viewer);
  useHoldBots(viewer);
  useLayoutEffect(() => (root.current ? keepFocus(root.current) : undefined), []);
  // On a phone, the buttons that start a game or change its mode are a screen below the board.
  useLayoutEffect(() => {
    const pressedHere = root.current?.matches('[data-phone="true"]:focus-within');
    if (pressedHere) boardBox.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [young, frame.game]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these keys are shortcuts for buttons
    <div
      ref={root}
      class="mj"
      tabIndex={-1}
      onClickCapture={() => viewer.voice.wake()}
      onKeyDown={(event) => {
        if (["Enter", " "].includes(event.key) && viewer.cooldown.lasts) viewer.cooldown.begin();
        if (!viewer.editors.draft) stepByKey(viewer.replayer, event);
      }}
      data-layout={arrangement}
      data-phone={layout.small}
      data-squeezed={isSqueezed(layout)}
      data-wallets={wallets}
      data-state={stateOf(viewer)}
      data-widened={viewer.widened}
      data-young={young}
      data-simulated={frame.simulated}
      data-shape={board.shape}
      data-unanswered={!!viewer.replayer.whyHidden("all")}
      data-yours={viewer.isCalled}
      data-depth={frame.depth}
      style={{
        "--keyframe": `${picture?.milliseconds ?? 250 * viewer.pace}ms`,
        "--pace": viewer.pace,
        ...paintsOf(board.pawns),
      }}
    >
      {frame.shared && <SeatBar viewer={viewer} shared={frame.shared} />}
      <div class="mj-table" inert={choosing}>
        <div class="mj-game">
          <Players viewer={viewer} />
          <div class="mj-board" ref={boardBox} style={edgesOf(layout)} inert={trades}>
            <Ring viewer={viewer} layout={layout} odds={shownOdds} roll={roll} />
            <Targets {...{ viewer, layout }} odds={shownOdds} onLook={setLooked} />
            {!picture && !viewer.editors.draft && (
              <Drawings {...{ board, layout }} annotation={frame.annotation} />
            )}
            <Stage
              viewer={viewer}
              looked={looked}
              quiet={choosing || dialog !== null}
              onNewGame={openForm}
            />
            {dialog === "deeds" && <Dialog viewer={viewer} dialog={dialog} />}
            {frame.result && !picture && !viewer.editors.draft && <Confetti />}
          </div>
          {trades && <Dialog viewer={viewer} dialog={dialog} />}
        </div>
        <Transport
          viewer={viewer}
          root={root}
          onNewGame={openForm}
          onSetUp={() => setSetUpFor(frame.game)}
        />
        {setUpFor === frame.game ? (
          <PositionEditor viewer={viewer} onClose={() => setSetUpFor(null)} />
        ) : young ? (
          <YoungPanel viewer={viewer} roll={roll} />
        ) : viewer.coaching.open ? (
          <Coach viewer={viewer} />
        ) : (
          <Panel viewer={viewer} tab={tab} onTab={setTab} odds={odds} />
        )}
      </div>
      {!viewer.source.live && arrangement !== "wide" && !picture && (
        <Caption key={frame.node} pieces={frame.annotation.pieces} mark={frame.annotation.mark} />
      )}
      {picture?.keyframe.kind === "pay" && (
        <FlyingNotes key={picture.serial} board={board} payment={picture.keyframe} root={root} />
      )}
      <Announcer viewer={viewer} />
      {choosing && viewer.board.menu && (
        <NewGame viewer={viewer} menu={viewer.board.menu} onClose={() => setFormFor(null)} />
      )}
    </div>
  );
}

function stateOf({ connection, watching, animator, frame, cooldown }: Viewer) {
  if (connection.busy || cooldown.lasts || (watching && !animator.showing?.task)) return "busy";
  return frame.result && !watching ? "over" : "ready";
}

const paintsOf = (pawns: number[]) =>
  Object.fromEntries(
    pawns.flatMap((pawn, seat) => [
      [`--seat-${seat}`, `var(--pawn-${pawn})`],
      [`--seat-dark-${seat}`, `var(--pawn-dark-${pawn})`],
    ]),
  );
