import type { Render } from "@anywidget/types";
import { widgetSource } from "../host/widget";
import { mountClass } from "./mount";

const render: Render = ({ model, el }) => mountClass(el, widgetSource(model, "_frame"));

export default { render };
