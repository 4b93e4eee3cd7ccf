import type { Render } from "@anywidget/types";
import { widgetSource } from "../host/widget";
import { mountLab } from "./mount";

const render: Render = ({ model, el }) =>
  mountLab(el, { ...widgetSource(model, "_frame", "_class"), results: () => model.get("_class") });

export default { render };
