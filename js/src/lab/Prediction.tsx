import { useRef } from "preact/hooks";
import { amountOf } from "../charts/scale";
import { useRedraw } from "../controls/redraw";
import { Bars, type Slots, type Span } from "./marks";
import { useRoving } from "./roving";

export type Predict = (bars: [total: number, share: number][]) => Promise<unknown>;

const NUDGES: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 5, PageDown: -5 };
const MOST_IN_WHOLE_PERCENTS = 25;

interface Props {
  slots: Slots;
  top: number;
  totals: number[];
  labels?: string[];
  shares: number[];
  span: Span;
  /** Without it, the bars are only shown. */
  predict?: Predict;
}

/** Bars that follow a click, a drag or the arrow keys. */
export function Prediction({ slots, top, totals, span, predict, labels, ...told }: Props) {
  const draft = useDraft(totals, predict);
  const shares = told.shares.map((share, n) => draft.bars.get(n) ?? share);
  const roving = useRoving(totals.length, { ArrowLeft: -1, ArrowRight: 1 });
  const last = useRef<{ place: number; share: number } | null>(null);
  const parts = totals.length > MOST_IN_WHOLE_PERCENTS ? 1000 : 100;
  const set = (place: number, share: number) =>
    draft.set(place, Math.round(parts * Math.max(0, Math.min(1, share))) / parts);

  const draw = (event: PointerEvent) => {
    const matrix = (event.currentTarget as SVGGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    const place = Math.max(
      0,
      Math.min(totals.length - 1, Math.round((x - slots.x(0)) / slots.step)),
    );
    const share = (slots.floor - Math.max(top, y)) * slots.sharePerPixel;
    const from = last.current ?? { place, share };
    // A quick stroke skips over bars, so they are filled in along it.
    for (let n = place; n !== from.place; n += Math.sign(from.place - place)) {
      set(n, share + ((from.share - share) * (n - place)) / (from.place - place));
    }
    set(place, share);
    last.current = { place, share };
  };
  const lift = () => {
    if (last.current) draft.send();
    last.current = null;
  };
  const press = (event: KeyboardEvent, place: number) => {
    const nudge = event.key === "Home" ? -parts : NUDGES[event.key];
    if (!nudge) return roving(place).onKeyDown(event);
    event.preventDefault();
    set(place, (draft.bars.get(place) ?? shares[place] ?? 0) + nudge / parts);
    draft.send();
  };

  return (
    <>
      <Bars kind="mj-predicted" slots={slots} shares={shares} span={span} />
      {predict && (
        <g
          class="mj-pencil"
          onPointerDown={(event) => {
            if (event.button) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            draw(event);
          }}
          onPointerMove={(event) => last.current && draw(event)}
          onPointerUp={lift}
          onPointerCancel={lift}
        >
          {shares.map((share, n) => (
            <g
              key={n}
              role="slider"
              aria-label={`Prediction for ${(labels ?? totals)[n]}`}
              aria-orientation="vertical"
              aria-valuenow={Math.round(1000 * share) / 10}
              aria-valuetext={amountOf("%", share)}
              {...roving(n)}
              onKeyDown={(event) => press(event, n)}
            >
              <Handle {...{ slots, top, share, span }} place={n} />
            </g>
          ))}
        </g>
      )}
    </>
  );
}

function Handle(props: { slots: Slots; top: number; place: number; share: number; span: Span }) {
  const {
    slots,
    top,
    place,
    share,
    span: [from, to],
  } = props;
  const [x, y, { step, floor }] = [slots.x(place), slots.y(share), slots];
  return (
    <>
      <rect class="mj-row" x={x - step / 2} y={top} width={step} height={floor - top + 16} rx={4} />
      <path class="mj-grip" d={`M${x + from * step} ${y}h${(to - from) * step}`} />
      {share > 0 && step > 24 && (
        <text
          class={from > 0 ? "mj-shy" : ""}
          x={x + ((from + to) / 2) * step}
          y={y - 5}
          text-anchor="middle"
        >
          {amountOf("%", share)}
        </text>
      )}
    </>
  );
}

/** The bars that Python has not yet confirmed. */
function useDraft(totals: number[], predict?: Predict) {
  const { current: bars } = useRef(new Map<number, number>());
  const edits = useRef(0);
  const redraw = useRedraw();
  return {
    bars,
    set(place: number, share: number) {
      bars.set(place, share);
      edits.current += 1;
      redraw();
    },
    async send() {
      const sent = edits.current;
      await predict?.([...bars].map(([place, share]) => [totals[place] ?? 0, share]));
      if (edits.current === sent) bars.clear();
    },
  };
}
