import { Choice } from "../controls/fields";
import type { Board } from "../protocol";

interface Props {
  board: Board;
  label: string;
  quiet?: boolean;
  seats: number[];
  value: number;
  onChange: (seat: number) => void;
}

export function SeatChoice({ board, seats, value, onChange, ...words }: Props) {
  return (
    <Choice
      {...words}
      choices={seats.map((seat) => [`${seat}`, board.players[seat]?.name ?? ""])}
      value={`${value}`}
      onChange={(seat) => onChange(Number(seat))}
    />
  );
}
