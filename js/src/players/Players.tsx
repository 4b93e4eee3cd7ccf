import { Piece, picture } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import { Name } from "./Name";
import { Banknotes } from "./Wallet";

const ROOMY = 4;

export function Players({ viewer }: { viewer: Viewer }) {
  const { board, scene, frame } = viewer;
  const winners = viewer.watching || viewer.editors.draft ? undefined : frame.result?.winners;
  const supply = `${board.words.booth.replace(/^./, (first) => first.toUpperCase())}s left`;
  const whyNot = (seat: number) =>
    viewer.source.live
      ? !viewer.plays(seat) && "You can change only your own piece."
      : "This is a recording.";
  return (
    <ol class="mj-players" aria-label="Players" data-crowded={scene.players.length > ROOMY}>
      {scene.players.map((player, seat) => {
        const { name, bot } = board.players[seat] ?? {};
        return (
          <li
            key={seat}
            class={`mj-player mj-seat-${seat}`}
            aria-current={winners ? winners.includes(seat) : scene.turn === seat}
            data-account={seat}
            data-out={player.out}
          >
            <Button
              class="mj-token"
              label={`Change ${name}'s piece`}
              whyNot={whyNot(seat)}
              onPress={() => viewer.pickPiece(viewer.picking === seat ? null : seat)}
            >
              <Piece board={board} name={`pawn-${seat}`} />
            </Button>
            <div class="mj-who">
              {board.features.deeds && <Piece board={board} name={`owner-${seat}`} />}
              <Name board={board} seat={seat} />
              {bot && <Piece board={board} name="robot" />}
              {bot && (
                <small class="mj-bot-level">
                  {bot}
                  <span class="mj-unseen"> bot</span>
                </small>
              )}
              {winners?.includes(seat) && <Piece board={board} name="trophy" alt="winner" />}
              <b class="mj-cash">{player.cash}</b>
            </div>
            <div class="mj-wallet">
              {player.out && <span class="mj-out">{board.words.out}</span>}
              {board.features.deeds ? (
                <Estate viewer={viewer} seat={seat} />
              ) : (
                <>
                  <Banknotes
                    board={board}
                    player={{ ...player, wallet: viewer.tutor.walletOf(seat, player) }}
                  />
                  <Hand viewer={viewer} cards={player.hand} />
                  <span class="mj-pile mj-supply" title={supply} hidden={!!viewer.editors.draft}>
                    <Piece board={board} name={`owner-${seat}`} alt={supply} />×{player.supply}
                  </span>
                </>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** The cards that a Junior player is keeping. */
function Hand({ viewer: { board }, cards }: { viewer: Viewer; cards: number[] }) {
  return (
    <>
      {[...new Set(cards)].map((number) => {
        const { title = "", picture: name = null } = board.cards[number] ?? {};
        return (
          <img key={number} class="mj-kept" src={picture(board, name)} title={title} alt={title} />
        );
      })}
    </>
  );
}

/** A slip for each deed, and a key for each bail card. */
function Estate({ viewer: { board, scene }, seat }: { viewer: Viewer; seat: number }) {
  const owned = board.squares.flatMap((square, n) =>
    scene.owners[n] === seat ? [{ square, n }] : [],
  );
  return (
    <span class="mj-estate">
      {owned
        .toSorted((a, b) => Number(!a.square.paint) - Number(!b.square.paint))
        .map(({ square, n }) => (
          <i
            key={n}
            title={square.name}
            data-kind={square.kind}
            data-mortgaged={scene.mortgaged.includes(n)}
            style={{ "--paint": square.paint }}
          />
        ))}
      {Array.from({ length: Math.min(scene.players[seat]?.supply ?? 0, 3) }, (_, n) => (
        <Piece key={`card-${n}`} board={board} name="key" alt={board.words.card} />
      ))}
    </span>
  );
}
