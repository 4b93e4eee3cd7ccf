import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { mount } from "../../game/mount";
import { gameSource } from "../../host/sources";
import type { Views } from "../../host/views";
import type { GamePage, GameUpdate, Source } from "../../protocol";
import { StartAfresh } from "../../saving/StartAfresh";
import { EmptyBoard } from "../EmptyBoard";
import { More } from "../More";
import { Mounted } from "../Mounted";
import { Page } from "../Page";
import { link, startPage } from "../start";

/** The tab's history keeps the settings through a reload. Young mode is also kept with the game. */
function source(views: Views): Source {
  // The game that My games chose is on the table. A reload must keep whichever is there by then.
  history.replaceState(history.state, "", location.href.replace(/(#saved=\w+)&id=\w+/, "$1"));
  const page = views.get<GamePage>("page");
  const game = gameSource(
    views.get("game"),
    { young: page.state.young, ...history.state },
    (all, name) => {
      history.replaceState(all, "");
      if (name === "young") page.send({ young: all.young });
    },
  );
  return { ...game, address: location.origin + location.pathname };
}

/** Once the next game is under way, the one that was cleared is under New game. */
function Tools({ views }: { views: Views }) {
  const game = views.get<GameUpdate>("game");
  const { earlier, length, revision } = game.state.frame;
  const { shared } = views.get<GamePage>("page").state;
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
      <a class="mj-button" href="games.html">
        My games
      </a>
      {earlier.length === before + 1 && length === (shared ?? 0) && (
        <Button onPress={undo}>Undo</Button>
      )}
      <StartAfresh
        question={shared === null ? "Clear this game?" : "Clear your changes?"}
        onClear={clear}
      />
      <More />
    </>
  );
}

startPage((python) => (
  <Page
    python={python}
    tools={<Tools views={python.views} />}
    loading={<EmptyBoard python={python} link={link} />}
  >
    <Mounted mount={(element) => mount(element, source(python.views))} />
  </Page>
)).open(link);
