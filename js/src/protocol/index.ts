// What Python sends and accepts. monojr_widget/view and monojr_widget/widget make these shapes.

export type * from "./board";
export type * from "./frame";
export type * from "./messages";
