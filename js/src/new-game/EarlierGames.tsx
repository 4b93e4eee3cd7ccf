import { Button } from "../controls/Button";
import { Menu } from "../controls/Menu";
import type { Viewer } from "../game/viewer";
import { when } from "../saving/when";

/** The way back to each game that another has replaced. Where room is `short`, only the menu. */
export function EarlierGames({ viewer, short }: { viewer: Viewer; short?: boolean }) {
  const { frame, connection } = viewer;
  const open = (number: number) => () => connection.act({ action: "earlier", value: number });
  if (!frame.earlier.length) return null;
  return (
    <>
      {!short && <Button onPress={open(0)}>Back to the last game</Button>}
      {(short || frame.earlier.length > 1) && (
        <Menu
          label="Earlier games"
          items={frame.earlier.map(([title, time], n) => [`${title} · ${when(time)}`, open(n)])}
        />
      )}
    </>
  );
}
