import type { Render } from "@anywidget/types";
import { widgetSource } from "../host/widget";
import { mountResult } from "./mount";

const render: Render = ({ model, el }) => mountResult(el, widgetSource(model, "_result"));

export default { render };
