import { Piece } from "../art";
import type { Board } from "../protocol";
import type { Viewer } from "../viewer";

export function Banknote({ board, value }: { board: Board; value: number }) {
  const kind = board.banknotes.indexOf(value);
  return <span class={kind < 0 ? "mj-note mj-coin" : `mj-note mj-note-${kind}`}>{value}</span>;
}

export function Players({ viewer }: { viewer: Viewer }) {
  const { board, scene, frame } = viewer;
  const winners = viewer.watching ? undefined : frame.result?.winners;
  return (
    <ol class="mj-players" aria-label="Players">
      {scene.players.map((player, seat) => {
        const { name, bot } = board.players[seat] ?? {};
        return (
          <li
            key={seat}
            class={`mj-player mj-seat-${seat}`}
            aria-current={winners ? winners.includes(seat) : scene.turn === seat}
            data-out={player.out}
          >
            <Piece board={board} name={`pawn-${seat}`} />
            <div class="mj-who">
              <span class="mj-name" title={name}>
                {name}
              </span>
              {bot && <Piece board={board} name="robot" alt="a bot" />}
              {winners?.includes(seat) && <Piece board={board} name="trophy" alt="winner" />}
              <b class="mj-cash">{player.cash}</b>
            </div>
            <div class="mj-wallet" data-account={seat}>
              {player.wallet.map(([value, count]) => (
                <span key={value} class="mj-pile" data-layers={Math.min(count, 3)}>
                  <Banknote board={board} value={value} />×{count}
                </span>
              ))}
              {player.out && <span class="mj-out">Out of money</span>}
              <span class="mj-pile mj-supply" title="Booths left">
                <Piece board={board} name={`booth-${seat}`} alt="Booths left" />×{player.supply}
              </span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
