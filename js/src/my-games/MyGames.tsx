import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../blocks/download";
import { address } from "../board/art";
import { Button } from "../controls/Button";
import { Confirm } from "../controls/Confirm";
import type { Requests } from "../host/requests";
import type { FileAnswer, ListedGame, MyGamesActions, MyGamesUpdate } from "../protocol";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  update: MyGamesUpdate;
  requests: Requests<MyGamesActions>;
}

const keyOf = ({ folder, id }: ListedGame) => `${folder}/${id}`;

export function MyGames({ update: { games, deleted, boxes, more }, requests }: Props) {
  const { act, busy, trouble } = requests;
  // A game that was deleted on this visit keeps its place, with Undo where Delete was.
  const [recent, setRecent] = useState<string[]>([]);
  const isRecent = (game: ListedGame) => recent.includes(keyOf(game));
  const shown = [...games, ...deleted.filter(isRecent)].sort((a, b) => b.time - a.time);
  const older = deleted.filter((game) => !isRecent(game));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (more && !busy && !trouble) act("replay");
  });

  const on = (action: "delete" | "restore" | "download", { folder, id }: ListedGame) =>
    act(action, { folder, id });
  const save = async (game: ListedGame) => {
    const file = (await on("download", game)).answer as FileAnswer | undefined;
    if (file) download(file.name, file.text);
  };
  const remove = (game: ListedGame) => {
    setRecent([...recent, keyOf(game)]);
    on("delete", game);
  };
  return (
    <main class="mj mj-games" aria-busy={more}>
      <header>
        <h1 ref={heading} tabIndex={-1}>
          My games
        </h1>
        <a class="mj-button mj-start" href="play.html">
          Play
        </a>
      </header>
      <p>
        {shown.length
          ? "These are kept in this browser, on this device."
          : "There are none here. Each game that you play in this browser is kept, and listed here."}
      </p>
      {trouble && <p role="alert">{trouble.error}</p>}
      <ol>
        {shown.map((game) => {
          const gone = deleted.includes(game);
          return (
            <Row key={keyOf(game)} {...{ game, boxes, gone }}>
              <Confirm
                label={gone ? "Undo" : "Delete"}
                question="Delete this game?"
                choices={[["Delete it", () => remove(game)]]}
                instead={gone ? () => on("restore", game) : undefined}
                status={gone && "Deleted."}
              >
                {!gone && <Button onPress={() => save(game)}>Download</Button>}
              </Confirm>
            </Row>
          );
        })}
      </ol>
      {older.length > 0 && (
        <details>
          <summary>Deleted games ({older.length})</summary>
          <ol>
            {older.map((game) => (
              <Row key={keyOf(game)} {...{ game, boxes }} gone>
                <Button onPress={() => on("restore", game).then(() => heading.current?.focus())}>
                  Bring back
                </Button>
              </Row>
            ))}
          </ol>
        </details>
      )}
    </main>
  );
}

function Row(props: {
  game: ListedGame;
  boxes: string[];
  gone: boolean;
  children: ComponentChildren;
}) {
  const { title, about, time, link, box } = props.game;
  return (
    <li data-gone={props.gone}>
      {box === null ? <span /> : <img src={address(props.boxes[box])} alt="" />}
      <div>
        <h2>{link && !props.gone ? <a href={`play.html#${link}`}>{title}</a> : title}</h2>
        <p>{about}</p>
        <time>{WHEN.format(time)}</time>
      </div>
      <fieldset aria-label={title}>{props.children}</fieldset>
    </li>
  );
}
