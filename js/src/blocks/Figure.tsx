import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { Bars } from "../charts/Bars";
import { Columns } from "../charts/Columns";
import { Flow } from "../charts/Flow";
import { Lines } from "../charts/Lines";
import { Button } from "../controls/Button";
import { useWidth } from "../controls/width";
import { NO_DOWNLOADS } from "../host/sandbox";
import type { Chart, FigureBlock, Pick } from "../protocol";
import { DataTable } from "./DataTable";
import { csvOf, download, fileName, svgOf } from "./download";

interface Props {
  figure: FigureBlock;
  onPick: (pick: Pick) => void;
}

export function Figure({ figure, onPick }: Props) {
  const { chart, title } = figure;
  const draw = chart && ((width: number) => <Drawing {...{ chart, width, title, onPick }} />);
  return <Framed {...{ figure, draw, onPick }} />;
}

/** Begins the name of each download, so that a teacher can tell one pupil's from another's. */
export const FilePrefix = createContext("");

interface FramedProps {
  figure: Omit<FigureBlock, "chart">;
  draw: ((width: number) => ComponentChildren) | null;
  onPick?: Props["onPick"];
  /** The buttons beside the title. By default, all of them. */
  tools?: ("table" | "files")[];
  /** Controls, to go under the title. */
  children?: ComponentChildren;
}

/** A question, the chart that answers it, and the table behind the chart. */
export function Framed({
  figure,
  draw,
  onPick = () => {},
  tools = ["table", "files"],
  children,
}: FramedProps) {
  const { title, table, note } = figure;
  const root = useRef<HTMLElement>(null);
  const width = useWidth(root, 280);
  const [tabled, setTabled] = useState(false);
  const name = `${useContext(FilePrefix)} ${title}`;
  const saveSvg = () => {
    const svg = root.current?.querySelector<SVGSVGElement>(".mj-chart");
    if (svg) download(fileName(name, "svg"), svgOf(svg, title));
  };
  return (
    <figure class="mj-figure" ref={root}>
      <figcaption>{title}</figcaption>
      {children}
      {draw?.(width)}
      {note && <p class="mj-note-line">{note}</p>}
      {(tabled || !draw) && <DataTable table={table} title={title} onPick={onPick} />}
      <div class="mj-figure-tools">
        {draw && tools.includes("table") && (
          <Button pressed={tabled} onPress={() => setTabled(!tabled)}>
            Table
          </Button>
        )}
        {draw && tools.includes("files") && (
          <Button label={`SVG: ${title}`} whyNot={NO_DOWNLOADS} onPress={saveSvg}>
            SVG
          </Button>
        )}
        {tools.includes("files") && (
          <Button
            label={`CSV: ${title}`}
            whyNot={NO_DOWNLOADS}
            onPress={() => download(fileName(name, "csv"), csvOf(table))}
          >
            CSV
          </Button>
        )}
      </div>
    </figure>
  );
}

function Drawing(props: { chart: Chart; width: number; title: string; onPick: Props["onPick"] }) {
  const { chart, ...rest } = props;
  switch (chart.kind) {
    case "lines":
      return <Lines chart={chart} {...rest} />;
    case "bars":
      return <Bars chart={chart} {...rest} />;
    case "columns":
      return <Columns chart={chart} {...rest} />;
    case "flow":
      return <Flow chart={chart} {...rest} />;
  }
}
