import { Requests } from "../../host/requests";
import { MyGames } from "../../my-games/MyGames";
import type { GamePlace, MyGamesActions, MyGamesUpdate } from "../../protocol";
import { Page } from "../Page";
import { startPage } from "../start";

const python = startPage((python) => (
  <Page python={python}>{python.ready && <MyGames update={view.state} requests={requests} />}</Page>
));
const view = python.views.get<MyGamesUpdate>("my_games");

/** Each message says what it needs of the browser's storage. */
const requests = new Requests<MyGamesActions>(
  (message, files) => {
    const { action, value } = message as { action: keyof MyGamesActions; value: GamePlace };
    const reads = action === "read" ? "game" : undefined;
    const changes = action === "delete" || action === "restore" ? value.folder : undefined;
    python.order({ view: "my_games", message, files, reads, changes });
  },
  () => {}, // the page is drawn again after each reply
);
view.listen(() => {}, requests.hear);
python.order({ open: "", reads: "game" });

// A game may have been played meanwhile, in another tab.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && python.ready) requests.act("read");
});
