import type { Render } from "@anywidget/types";
import { widgetSource } from "../host/widget";
import { mountQuiz } from "./mount";

const render: Render = ({ model, el }) => mountQuiz(el, widgetSource(model, "_frame"));

export default { render };
