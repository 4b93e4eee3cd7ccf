import { useRef, useState } from "preact/hooks";
import { Button } from "../Button";
import { Bars } from "../charts/Bars";
import { Columns } from "../charts/Columns";
import { Flow } from "../charts/Flow";
import { Lines } from "../charts/Lines";
import { useWidth } from "../width";
import { DataTable } from "./DataTable";
import { csvOf, download, fileName, svgOf } from "./download";
import type { Chart, FigureBlock, Pick } from "./shapes";

interface Props {
  figure: FigureBlock;
  onPick: (pick: Pick) => void;
}

/** A question, the chart that answers it, and the table behind the chart. */
export function Figure({ figure: { title, chart, table, note }, onPick }: Props) {
  const root = useRef<HTMLElement>(null);
  const width = useWidth(root, 280);
  const [tabled, setTabled] = useState(false);
  const saveSvg = () => {
    const svg = root.current?.querySelector<SVGSVGElement>(".mj-chart");
    if (svg) download(fileName(title, "svg"), svgOf(svg, title));
  };
  return (
    <figure class="mj-figure" ref={root}>
      <figcaption>{title}</figcaption>
      {chart && <Drawing {...{ chart, width, title, onPick }} />}
      {note && <p class="mj-note-line">{note}</p>}
      {(tabled || !chart) && <DataTable table={table} title={title} onPick={onPick} />}
      <div class="mj-figure-tools">
        {chart && (
          <>
            <Button pressed={tabled} onPress={() => setTabled(!tabled)}>
              Table
            </Button>
            <Button label={`SVG: ${title}`} onPress={saveSvg}>
              SVG
            </Button>
          </>
        )}
        <Button
          label={`CSV: ${title}`}
          onPress={() => download(fileName(title, "csv"), csvOf(table))}
        >
          CSV
        </Button>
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
