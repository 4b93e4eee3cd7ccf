// What the lab is told. monojr_widget/view/lab/ makes these shapes, and does all the arithmetic.
import type { Axis, Block, FigureBlock } from "../blocks/shapes";

export type Figure<Chart> = Omit<FigureBlock, "chart"> & { chart: Chart };
export type Band = [low: number, high: number][];

export interface Sample {
  name: string;
  shares: number[];
  counts: number[];
}

export interface Axes {
  totals: number[];
  x: string;
  y: Axis;
  exact?: number[];
}

export interface TotalsChart extends Axes {
  prediction?: number[];
  rolled?: Sample;
  simulated?: Sample;
  band?: Band | null;
}

export interface GroupsChart extends Axes {
  /** The commonest size of a group. */
  usual: string;
  groups: (Sample & { size: string; winner: number | null; band: Band | null })[];
}

export interface RunningChart {
  x: Axis;
  y: Axis;
  xs: number[];
  shares: number[];
  exact?: { name: string; value: number };
  band?: Band;
}

export type Part = "event" | "given";

export interface Board extends Record<Part, { cells: number[]; name: string | null }> {
  question: string;
  /** Null unless the squares are pairs of faces. */
  sides: number | null;
  labels: number[];
  names: string[];
  facts: Block;
}

export interface Frame {
  title: string;
  count: number;
  sides: number;
  mystery: boolean;
  revealed: boolean;
  real: boolean;
  seed: string | null;
  rolls: number;
  last: number[];
  lastTotal: number;
  code: string | null;
  predicted: string;
  verdict: string;
  secret: string;
  totals: Figure<TotalsChart>;
  /** Null until there is an event to follow. */
  running: Figure<RunningChart> | null;
  board: Board;
}

export interface ClassResults {
  summary: string;
  reading: string;
  problems: string[];
  whole: Figure<TotalsChart>;
  groups: Figure<GroupsChart> | null;
}

export interface Reply {
  id: string;
  error: string | null;
  /** The ways to read ambiguous data, each with its source and the fields that settle it. */
  choices?: [label: string, answer: [source: string, fields: object]][];
}

export type Act = (action: string, value?: unknown, files?: ArrayBuffer[]) => Promise<Reply>;

export interface LabProps {
  frame: Frame;
  act: Act;
}
