import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { mount } from "../../game/mount";
import { gameSource } from "../../host/sources";
import type { Views } from "../../host/views";
import type { GameUpdate, Source } from "../../protocol";
import { StartAfresh } from "../../saving/StartAfresh";
import { Mounted } from "../Mounted";
import { Page } from "../Page";
import { link, startPage } from "../start";

/** The tab's history keeps the settings through a reload. Young mode is also kept with the game. */
function source(views: Views): Source {
  const page = views.get<{ young: boolean }>("page");
  const game = gameSource(views.get("game"), { ...page.state, ...history.state }, (all, name) => {
    history.replaceState(all, "");
    if (name === "young") page.send({ young: all.young });
  });
  return { ...game, address: location.origin + location.pathname };
}

/** Once the next game is under way, the one that was cleared is under New game. */
function ClearGame({ views }: { views: Views }) {
  const game = views.get<GameUpdate>("game");
  const { earlier, length, revision } = game.state.frame;
  const [before, setBefore] = useState(Infinity);
  const clear = () => {
    setBefore(earlier.length);
    views.get("page").send({ afresh: true });
  };
  const undo = () => {
    setBefore(Infinity);
    game.send({ revision, action: "earlier", value: 0 });
  };
  return (
    <>
      {earlier.length === before + 1 && !length && <Button onPress={undo}>Undo</Button>}
      <StartAfresh question="Clear this game?" onClear={clear} />
    </>
  );
}

startPage((python) => (
  <Page python={python} tools={<ClearGame views={python.views} />}>
    <Mounted mount={(element) => mount(element, source(python.views))} />
  </Page>
)).open(link);
