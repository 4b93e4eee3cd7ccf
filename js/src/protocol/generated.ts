// Made from monojr_widget/protocol by `python -m scripts.protocol`. Do not edit.

export type Block = FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock;
export type Cell = string | number | [string, number];
export type Row = (string | number | [string, number])[];
export type Chart = LinesChart | BarsChart | ColumnsChart | FlowChart;

export type Interval = [number, number];
export type Pick = NodePick | SquarePick | GamePick;
export type AnswerState =
  | "right"
  | "rightAfterTries"
  | "wrong"
  | "unreadable"
  | "unchecked"
  | "notYet"
  | "written"
  | "unmarked";
export type ClassTab = "grid" | "questions" | "predictions" | "rolls";
export type ActivityKind = "lesson" | "table";
export type DoorState =
  "code" | "name" | "taken" | "waiting" | "refused" | "in" | "elsewhere" | "moved" | "removed";
export type BotStatus = ("plays" | "waits") | null;

export type NoteElement = [string, (string | NoteElement)[]];
export type Attendance = "arriving" | "settled" | "unreached";
export type Reach = "nobody" | "computer" | "network";
export type LabFrame = WholeFrame | PartFrame;
export type Part = "event" | "given";
export type RepeatKind = "count" | "wait" | "race" | "mean";
export type LessonItem = ProseItem | ViewItem | GameItem;

export type ProseElement = [
  string,
  {
    [k: string]: string;
  },
  (string | ProseElement)[],
];
export type ProsePiece = string | ProseElement;
export type Deal = [number, string][];
export type Fix = "add" | "remove" | "carry on" | "stop" | "cancel";
export type Landmark = "turn" | "note" | "payment";
export type Speed = "slow" | "normal" | "fast" | "instant";
export type NotePiece = string | NoteElement;
export type HouseRuleField = NumberField | SliderField | ChoiceField | SwitchField;
export type Setting = number | string | boolean | null;

export type PaymentRow = [
  number,
  number,
  number | ("bank" | "pot"),
  number | ("bank" | "pot"),
  string,
  number,
];
export type ColumnRole = "die" | "total" | "count" | "group" | "ignored";
export type Card =
  NameCard | QuestionCard | WrittenCard | PredictionCard | ExperimentCard | HandInCard;
export type Account = number | ("bank" | "pot");
export type Keyframe = PlainKeyframe | HopKeyframe | PayKeyframe;
export type Mood = "calm" | "happy" | "sorry";
export type Motion = "roll" | "card" | "slide" | "place" | "say" | "tick";
export type FileKind = "ledger" | "semicolonLedger" | "transcript" | "page" | "nameless";

export interface Protocol {
  Block: Block;
  Captioned: Captioned;
  Cell: Cell;
  FactsBlock: FactsBlock;
  FigureBlock: FigureBlock;
  FoldedBlock: FoldedBlock;
  RemarkBlock: RemarkBlock;
  Row: Row;
  Rows: Rows;
  RowsOptions: RowsOptions;
  WorkingBlock: WorkingBlock;
  WorkingBranch: WorkingBranch;
  Board: Board;
  DiceInUse: DiceInUse;
  Features: Features;
  Guest: Guest;
  PrintedBoard: PrintedBoard;
  PrintedCard: PrintedCard;
  PrintedDeck: PrintedDeck;
  PrintedSquare: PrintedSquare;
  SeatedPlayer: SeatedPlayer;
  Words: Words;
  Axis: Axis;
  AxisOptions: AxisOptions;
  BarRow: BarRow;
  BarsChart: BarsChart;
  Bin: Bin;
  Chart: Chart;
  ChartLine: ChartLine;
  ChartMark: ChartMark;
  ColumnsChart: ColumnsChart;
  ExactLine: ExactLine;
  FlowAccount: FlowAccount;
  FlowChart: FlowChart;
  FlowLink: FlowLink;
  GamePick: GamePick;
  Interval: Interval;
  LinesChart: LinesChart;
  NodePick: NodePick;
  Pick: Pick;
  SquarePick: SquarePick;
  ChooserFrame: ChooserFrame;
  ClassAndLesson: ClassAndLesson;
  OfferedLesson: OfferedLesson;
  TeacherUpdate: TeacherUpdate;
  AnswerState: AnswerState;
  AnswersGiven: AnswersGiven;
  CheckedAnswer: CheckedAnswer;
  ClassFrame: ClassFrame;
  ClassGrid: ClassGrid;
  ClassPredictions: ClassPredictions;
  ClassQuestions: ClassQuestions;
  ClassSamples: ClassSamples;
  ClassTab: ClassTab;
  ClassUpdate: ClassUpdate;
  ClassesUpdate: ClassesUpdate;
  CommonSlip: CommonSlip;
  GivenAnswer: GivenAnswer;
  GridCell: GridCell;
  GridColumn: GridColumn;
  GridRow: GridRow;
  LeaveOutForm: LeaveOutForm;
  LiveFrame: LiveFrame;
  OtherClass: OtherClass;
  OverlayChart: OverlayChart;
  OverlayFigure: OverlayFigure;
  PaceUpdate: PaceUpdate;
  PooledRolls: PooledRolls;
  PupilAnswer: PupilAnswer;
  PupilForm: PupilForm;
  PupilGame: PupilGame;
  PupilPrediction: PupilPrediction;
  PupilWork: PupilWork;
  QuestionSummary: QuestionSummary;
  RenameForm: RenameForm;
  SharedChart: SharedChart;
  Whereabouts: Whereabouts;
  WorkSource: WorkSource;
  CoachAnswer: CoachAnswer;
  CoachForm: CoachForm;
  CoachOption: CoachOption;
  ActivityKind: ActivityKind;
  Door: Door;
  DoorState: DoorState;
  Hello: Hello;
  Assets: Assets;
  AssetsRow: AssetsRow;
  Backup: Backup;
  BotStatus: BotStatus;
  Correcting: Correcting;
  Frame: Frame;
  GameResult: GameResult;
  LineFrame: LineFrame;
  NodeFrame: NodeFrame;
  Unanswered: Unanswered;
  Variation: Variation;
  Attendance: Attendance;
  Attendee: Attendee;
  Heartbeat: Heartbeat;
  HostFrame: HostFrame;
  Invitation: Invitation;
  NewDevice: NewDevice;
  PersonNameForm: PersonNameForm;
  QrCode: QrCode;
  Reach: Reach;
  ShownActivity: ShownActivity;
  ClassResults: ClassResults;
  DiceFrame: DiceFrame;
  EventGrid: EventGrid;
  GroupBars: GroupBars;
  GroupsChart: GroupsChart;
  GroupsFigure: GroupsFigure;
  LabFrame: LabFrame;
  LastRun: LastRun;
  MarkForm: MarkForm;
  MarkedCells: MarkedCells;
  Part: Part;
  PartFrame: PartFrame;
  RepeatForm: RepeatForm;
  RepeatKind: RepeatKind;
  RepeatView: RepeatView;
  RunningChart: RunningChart;
  RunningFigure: RunningFigure;
  SampleBars: SampleBars;
  ShownThrow: ShownThrow;
  TotalsAxes: TotalsAxes;
  TotalsChart: TotalsChart;
  TotalsFigure: TotalsFigure;
  WholeFrame: WholeFrame;
  BoardForm: BoardForm;
  GameItem: GameItem;
  LessonFrame: LessonFrame;
  LessonItem: LessonItem;
  LessonUpdate: LessonUpdate;
  ProseElement: ProseElement;
  ProseItem: ProseItem;
  ProsePiece: ProsePiece;
  StepMark: StepMark;
  ViewItem: ViewItem;
  AnnotationForm: AnnotationForm;
  ClockForm: ClockForm;
  Deal: Deal;
  Draft: Draft;
  Fix: Fix;
  JumpForm: JumpForm;
  Landmark: Landmark;
  Reply: Reply;
  Settings: Settings;
  Speed: Speed;
  Stated: Stated;
  AnnotationChanges: AnnotationChanges;
  MoveRow: MoveRow;
  NoteElement: NoteElement;
  NotePiece: NotePiece;
  OtherLine: OtherLine;
  ShownAnnotation: ShownAnnotation;
  GamePage: GamePage;
  GamePlace: GamePlace;
  ListedGame: ListedGame;
  MyGamesUpdate: MyGamesUpdate;
  ChoiceField: ChoiceField;
  EditionOffer: EditionOffer;
  HouseRuleField: HouseRuleField;
  LinkAnswer: LinkAnswer;
  LinkForm: LinkForm;
  Menu: Menu;
  NewGameForm: NewGameForm;
  NewPlayer: NewPlayer;
  NumberField: NumberField;
  PieceForm: PieceForm;
  RulesAnswer: RulesAnswer;
  RulesForm: RulesForm;
  Setting: Setting;
  SliderField: SliderField;
  SwitchField: SwitchField;
  RecordedNode: RecordedNode;
  RecordedOdds: RecordedOdds;
  Recording: Recording;
  ColumnRole: ColumnRole;
  CopyForm: CopyForm;
  RoleForm: RoleForm;
  RollsSource: RollsSource;
  RowForm: RowForm;
  SettleForm: SettleForm;
  SheetAnswer: SheetAnswer;
  SheetColumn: SheetColumn;
  SheetCounts: SheetCounts;
  SheetGrid: SheetGrid;
  SheetPage: SheetPage;
  SheetRow: SheetRow;
  ShowSheetForm: ShowSheetForm;
  ShownSheet: ShownSheet;
  Bidding: Bidding;
  CardControl: CardControl;
  Control: Control;
  Dealing: Dealing;
  Decision: Decision;
  LabelledControl: LabelledControl;
  PricedControl: PricedControl;
  Prompt: Prompt;
  SquareControl: SquareControl;
  TradeSide: TradeSide;
  WayToRaise: WayToRaise;
  AnswerForm: AnswerForm;
  Card: Card;
  ExperimentButton: ExperimentButton;
  ExperimentCard: ExperimentCard;
  HandInCard: HandInCard;
  HandedIn: HandedIn;
  NameCard: NameCard;
  PredictionCard: PredictionCard;
  QuestionCard: QuestionCard;
  QuizFrame: QuizFrame;
  WrittenCard: WrittenCard;
  WrittenForm: WrittenForm;
  ShownChain: ShownChain;
  ShownResult: ShownResult;
  PlayerPuzzles: PlayerPuzzles;
  Puzzle: Puzzle;
  ReviewAnswer: ReviewAnswer;
  ReviewForm: ReviewForm;
  Account: Account;
  HopKeyframe: HopKeyframe;
  Keyframe: Keyframe;
  Mood: Mood;
  Motion: Motion;
  PayKeyframe: PayKeyframe;
  PlainKeyframe: PlainKeyframe;
  Scene: Scene;
  ScenePlayer: ScenePlayer;
  Sharing: Sharing;
  GiveSeatForm: GiveSeatForm;
  HostedSeat: HostedSeat;
  OfferedSeat: OfferedSeat;
  SeatChoiceFrame: SeatChoiceFrame;
  SeatsFrame: SeatsFrame;
  Sitter: Sitter;
  StandInForm: StandInForm;
  TakeSeatForm: TakeSeatForm;
  BlocksAnswer: BlocksAnswer;
  BuildingPlan: BuildingPlan;
  DeedGroup: DeedGroup;
  DeedsAnswer: DeedsAnswer;
  DraftAnswer: DraftAnswer;
  FacesAnswer: FacesAnswer;
  FileAnswer: FileAnswer;
  FileKind: FileKind;
  Heat: Heat;
  InsteadAnswer: InsteadAnswer;
  LotMoves: LotMoves;
  MoneyForm: MoneyForm;
  MovesAnswer: MovesAnswer;
  OddsAnswer: OddsAnswer;
  OddsForm: OddsForm;
  OtherMove: OtherMove;
  PaymentRow: PaymentRow;
  PaymentsAnswer: PaymentsAnswer;
  RollKind: RollKind;
  SaleAnswer: SaleAnswer;
  SaleForm: SaleForm;
  ShareAnswer: ShareAnswer;
  SimulateAnswer: SimulateAnswer;
  SimulateForm: SimulateForm;
  WinBarAnswer: WinBarAnswer;
  Basket: Basket;
  HeldDeed: HeldDeed;
  HeldGroup: HeldGroup;
  Holdings: Holdings;
  TradeAnswer: TradeAnswer;
  TradeForm: TradeForm;
  WeighAnswer: WeighAnswer;
  WeighForm: WeighForm;
  WeighedSide: WeighedSide;
  GameUpdate: GameUpdate;
  LabUpdate: LabUpdate;
  Posted: Posted;
  QuizUpdate: QuizUpdate;
  EarlierWork: EarlierWork;
  Keeping: Keeping;
  OtherCopy: OtherCopy;
  Actions: Actions;
  LabActions: LabActions;
  QuizActions: QuizActions;
  LessonActions: LessonActions;
  MyGamesActions: MyGamesActions;
  ClassActions: ClassActions;
  LiveClassActions: LiveClassActions;
  ClassesActions: ClassesActions;
  ChooserActions: ChooserActions;
  HostActions: HostActions;
  SeatsActions: SeatsActions;
  SeatChoiceActions: SeatChoiceActions;
  Forms: Forms;
  Answers: Answers;
}
export interface FigureBlock {
  type: "figure";
  title: string;
  table: Rows;
  note: string;
  chart: LinesChart | BarsChart | ColumnsChart | FlowChart | null;
}
export interface Rows {
  foot?: (string | number | [string, number])[];
  picks?: (NodePick | SquarePick | GamePick | null)[];
  faint?: boolean[];
  atOnce?: number;
  columns: string[];
  rows: (string | number | [string, number])[][];
}
export interface NodePick {
  node: number;
}
export interface SquarePick {
  square: number;
}
export interface GamePick {
  game: number;
}
export interface LinesChart {
  kind: "lines";
  x: Axis;
  y: Axis;
  xs: number[];
  series: ChartLine[];
  picks?: (NodePick | SquarePick | GamePick)[];
  exact?: ExactLine;
  marks?: ChartMark[];
}
export interface Axis {
  log?: boolean;
  covers?: number[];
  tight?: boolean;
  snug?: boolean;
  label: string;
  unit: string;
}
export interface ChartLine {
  name: string;
  seat: number | null;
  values: number[];
  faint?: boolean;
  band?: [number, number][];
}
export interface ExactLine {
  name: string;
  value: number;
}
export interface ChartMark {
  x: number;
  y: number;
  label: string;
}
export interface BarsChart {
  kind: "bars";
  axis: Axis;
  series: string[];
  rows: BarRow[];
}
export interface BarRow {
  label: string;
  values: number[];
  texts: string[];
  seat?: number;
  paint?: string | null;
  intervals?: [number, number][];
  pick?: NodePick | SquarePick | GamePick;
}
export interface ColumnsChart {
  kind: "columns";
  x: Axis;
  y: Axis;
  bins: Bin[];
  exact?: boolean;
}
export interface Bin {
  low: number;
  high: number;
  value: number;
  label: string;
  pick?: NodePick | SquarePick | GamePick;
}
export interface FlowChart {
  kind: "flow";
  unit: string;
  accounts: FlowAccount[];
  links: FlowLink[];
}
export interface FlowAccount {
  name: string;
  seat: number | null;
}
export interface FlowLink {
  payer: number;
  payee: number;
  why: string;
  amount: number;
}
/**
 * Why a square has its chance.
 */
export interface WorkingBlock {
  type: "working";
  title: string;
  grid: number[][] | null;
  branches: WorkingBranch[];
  sum: string;
}
export interface WorkingBranch {
  moves: string;
  reaches: string;
  chance: string;
  product: string;
  branches: WorkingBranch[];
}
export interface FactsBlock {
  type: "facts";
  facts: [string, string][];
}
export interface RemarkBlock {
  type: "remark";
  text: string;
}
export interface FoldedBlock {
  type: "folded";
  title: string;
  lines: string[];
}
/**
 * The title states a question, and the table answers it in numbers.
 */
export interface Captioned {
  type: "figure";
  title: string;
  table: Rows;
  note: string;
}
export interface RowsOptions {
  foot?: (string | number | [string, number])[];
  picks?: (NodePick | SquarePick | GamePick | null)[];
  faint?: boolean[];
  atOnce?: number;
}
export interface Board {
  name: string;
  shape: "oblong" | "square" | "small-square";
  squares: PrintedSquare[];
  pictures: {
    [k: string]: string;
  };
  pieces: {
    [k: string]: string;
  };
  features: Features;
  cards: PrintedCard[];
  decks: PrintedDeck[];
  players: SeatedPlayer[];
  dice: DiceInUse;
  currency: string;
  banknotes: number[];
  words: Words;
  pawns: number[];
  pawnChoices: number;
  pawnNames: string[];
  comforts: string[];
  policies: [string, string][];
  menu: Menu | null;
  guest: Guest | null;
  reviewed: boolean;
}
export interface PrintedSquare {
  name: string;
  kind: string;
  picture: string | null;
  paint: string | null;
  tag: string;
  about: string;
  deed: [string, string][];
}
/**
 * What a game can do.
 */
export interface Features {
  deeds: boolean;
  youngPlayer: boolean;
}
export interface PrintedCard {
  title: string;
  text: string;
  picture: string;
  paints: string[];
  seat: number | null;
}
export interface PrintedDeck {
  name: string;
  picture: string;
}
export interface SeatedPlayer {
  name: string;
  bot: string | null;
}
export interface DiceInUse {
  count: number;
  sides: number;
  faces: number[];
}
/**
 * What this edition calls things.
 */
export interface Words {
  bank: string;
  house: string;
  hotel: string;
  card: string;
  booth: string;
  out: string;
}
/**
 * The editions on offer, and the game that the form starts filled in with.
 */
export interface Menu {
  editions: EditionOffer[];
  edition: string;
  players: NewPlayer[];
  dice: string;
}
export interface EditionOffer {
  key: string;
  name: string;
  about: string;
  box: string;
  opponent: string;
  fewest: number;
  most: number;
  kinds: [string, string][];
  levels: {
    [k: string]: string;
  };
  aboutLevels: string;
  otherBots: {
    [k: string]: string;
  };
  rules: (NumberField | SliderField | ChoiceField | SwitchField)[];
  options: {
    [k: string]: number | string | boolean | null;
  };
  usualOptions: {
    [k: string]: number | string | boolean | null;
  };
  shortRounds: number;
  botSettings: (NumberField | SliderField | ChoiceField | SwitchField)[];
  usualSettings: {
    [k: string]: {
      [k: string]: number | string | boolean | null;
    };
  };
}
export interface NumberField {
  type: "number";
  name: string;
  label: string;
  low: number;
  high: number;
  blank: string | null;
}
/**
 * A percentage.
 */
export interface SliderField {
  type: "slider";
  name: string;
  label: string;
  low: number;
  high: number;
}
export interface ChoiceField {
  type: "choice";
  name: string;
  label: string;
  choices: [string, string][];
}
export interface SwitchField {
  type: "switch";
  name: string;
  label: string;
}
export interface NewPlayer {
  name: string;
  kind: string;
  piece?: number;
  settings?: {
    [k: string]: number | string | boolean | null;
  };
}
/**
 * For someone who does not own the computer that Python runs on.
 */
export interface Guest {
  can: string[];
  work: string;
}
/**
 * The ring alone, with nobody playing on it.
 */
export interface PrintedBoard {
  name: string;
  shape: "oblong" | "square" | "small-square";
  squares: PrintedSquare[];
  pictures: {
    [k: string]: string;
  };
  pieces: {
    [k: string]: string;
  };
}
export interface AxisOptions {
  log?: boolean;
  covers?: number[];
  tight?: boolean;
  snug?: boolean;
}
export interface ChooserFrame {
  classes: string[];
  lessons: OfferedLesson[];
  unreadable: string[];
  notebooks_in: string;
  classes_in: string;
  chosen: ClassAndLesson;
  problem: string | null;
}
export interface OfferedLesson {
  id: string;
  title: string;
  ages: string;
  file: string | null;
}
export interface ClassAndLesson {
  name: string;
  lesson: string;
}
export interface TeacherUpdate {
  frame?: HostFrame;
  chooser?: ChooserFrame;
}
export interface HostFrame {
  reach: "nobody" | "computer" | "network";
  code: string;
  link: string;
  invitation: Invitation | null;
  proxied: boolean;
  networks: [string, string][];
  network: string | null;
  returning: boolean;
  moved: boolean;
  attendance: "arriving" | "settled" | "unreached";
  locked: boolean;
  here: number;
  people: Attendee[] | null;
  requests: NewDevice[];
  warnings: string[];
  activity: ShownActivity | null;
}
export interface Invitation {
  address: string;
  qr: QrCode;
}
export interface QrCode {
  size: number;
  path: string;
}
export interface Attendee {
  id: string;
  name: string;
  here: boolean;
  removed: boolean;
}
export interface NewDevice {
  id: string;
  name: string | null;
  number: number;
  here: boolean;
  plain: boolean;
}
export interface ShownActivity {
  kind: "lesson" | "table";
  frame: {
    [k: string]: unknown;
  };
}
export interface AnswersGiven {
  text: string;
  answers: GivenAnswer[];
}
export interface GivenAnswer {
  typed: string;
  state:
    | (
        | "right"
        | "rightAfterTries"
        | "wrong"
        | "unreadable"
        | "unchecked"
        | "notYet"
        | "written"
        | "unmarked"
      )
    | null;
  pupils: string[];
}
export interface CheckedAnswer {
  typed: string;
  state:
    | "right"
    | "rightAfterTries"
    | "wrong"
    | "unreadable"
    | "unchecked"
    | "notYet"
    | "written"
    | "unmarked";
  said: string;
}
export interface ClassFrame {
  title: string;
  pupils: number;
  hidden: boolean;
  lessons: string[];
  lesson: number;
  added: string;
  notes: string[];
  problems: string[];
  unread: number;
  leftOut: [string, string][];
  shown: ClassGrid | ClassQuestions | ClassPredictions | ClassSamples | PupilWork;
  live?: LiveFrame;
}
export interface ClassGrid {
  tab: "grid";
  columns: GridColumn[];
  rows: GridRow[];
}
export interface GridColumn {
  label: string;
  title: string;
}
export interface GridRow {
  pupil: string;
  name: string;
  stuck: boolean;
  flagged: boolean;
  cells: GridCell[];
}
export interface GridCell {
  state:
    | "right"
    | "rightAfterTries"
    | "wrong"
    | "unreadable"
    | "unchecked"
    | "notYet"
    | "written"
    | "unmarked";
  tries: number;
}
export interface ClassQuestions {
  tab: "questions";
  questions: QuestionSummary[];
}
export interface QuestionSummary {
  title: string;
  counts: [
    (
      | "right"
      | "rightAfterTries"
      | "wrong"
      | "unreadable"
      | "unchecked"
      | "notYet"
      | "written"
      | "unmarked"
    ),
    number,
  ][];
  slips: CommonSlip[];
  versions: AnswersGiven[];
}
export interface CommonSlip {
  text: string;
  pupils: string[];
  corrected: number;
}
export interface ClassPredictions {
  tab: "predictions";
  drawn: OverlayFigure[];
  asked: AnswersGiven[];
}
export interface OverlayFigure {
  type: "figure";
  title: string;
  table: Rows;
  note: string;
  chart: OverlayChart;
}
export interface OverlayChart {
  totals: number[];
  x: string;
  y: Axis;
  exact?: number[];
  labels?: string[];
  ticks?: number[];
  drawings: number[][];
  mean: number[];
}
export interface ClassSamples {
  tab: "rolls";
  samples: [string, string][];
  sample: string;
  mystery: boolean;
  revealed: boolean;
  pools: PooledRolls[];
}
export interface PooledRolls {
  summary: string;
  notes: string[];
  whole: TotalsFigure | null;
  each: GroupsFigure | null;
}
export interface TotalsFigure {
  type: "figure";
  title: string;
  table: Rows;
  note: string;
  chart: TotalsChart;
}
export interface TotalsChart {
  totals: number[];
  x: string;
  y: Axis;
  exact?: number[];
  labels?: string[];
  ticks?: number[];
  prediction?: number[];
  rolled?: SampleBars;
  simulated?: SampleBars;
  band?: [number, number][] | null;
}
export interface SampleBars {
  name: string;
  shares: number[];
  counts: number[];
}
export interface GroupsFigure {
  type: "figure";
  title: string;
  table: Rows;
  note: string;
  chart: GroupsChart;
}
export interface GroupsChart {
  totals: number[];
  x: string;
  y: Axis;
  exact?: number[];
  labels?: string[];
  ticks?: number[];
  usual: string;
  groups: GroupBars[];
}
export interface GroupBars {
  name: string;
  shares: number[];
  counts: number[];
  size: string;
  winner: number | null;
  band: [number, number][] | null;
}
export interface PupilWork {
  tab: "pupil";
  pupil: string;
  name: string;
  before: string | null;
  after: string | null;
  times: number[];
  handIn: number;
  notes: string[];
  answers: PupilAnswer[];
  predictions: PupilPrediction[];
  figures: TotalsFigure[];
  games: PupilGame[];
}
export interface PupilAnswer {
  title: string;
  text: string;
  state:
    | "right"
    | "rightAfterTries"
    | "wrong"
    | "unreadable"
    | "unchecked"
    | "notYet"
    | "written"
    | "unmarked";
  note: string;
  tries: CheckedAnswer[];
}
export interface PupilPrediction {
  text: string;
  typed: string;
  results: string[];
}
export interface PupilGame {
  title: string;
  notes: [string, string][];
}
export interface LiveFrame {
  steps: string[];
  pupils: {
    [k: string]: Whereabouts;
  };
  removed: [string, string][];
  paused: boolean;
  held: [number, number] | null;
  shared: [string, string | null] | null;
}
export interface Whereabouts {
  here: boolean;
  step: number | null;
}
export interface ClassUpdate {
  frame: ClassFrame;
}
export interface ClassesUpdate {
  empty: boolean;
  others: OtherClass[];
}
export interface OtherClass {
  id: string;
  summary: string;
  time: number;
}
export interface LeaveOutForm {
  pupil: string;
  out: boolean;
}
/**
 * The view "pace" of a pupil's page: what the teacher has done to it.
 */
export interface PaceUpdate {
  paused?: boolean;
  held?: [number, number] | null;
  chart?: SharedChart | null;
}
/**
 * What the whole class rolled, for the pupils' screens.
 */
export interface SharedChart {
  summary: string;
  figure: TotalsFigure | null;
}
export interface PupilForm {
  pupil: string;
  handIn: number;
}
export interface RenameForm {
  pupil: string;
  name: string;
}
/**
 * Pasted text; or a file, whose bytes come in a buffer unless it is `refused`.
 */
export interface WorkSource {
  name: string;
  text?: string;
  refused?: "large" | "unreadable";
}
export interface CoachAnswer {
  question: string;
  guessing: boolean;
  verdict: string;
  options: CoachOption[];
  blocks: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
}
export interface CoachOption {
  move: string;
  label: string;
  chance: string;
  reason: string;
}
export interface CoachForm {
  guessFirst: boolean;
  guess: string | null;
  puzzle: number | null;
}
/**
 * Unless it is "waiting" or "in", the connection then closes.
 */
export interface Door {
  state:
    | "code"
    | "name"
    | "taken"
    | "waiting"
    | "refused"
    | "in"
    | "elsewhere"
    | "moved"
    | "removed";
  code?: string;
  title?: string;
  kind?: "lesson" | "table";
  name?: string;
  check?: number;
  problem?: string | null;
}
export interface Hello {
  code: string;
  device: string;
  name?: string;
  isBack?: boolean;
}
/**
 * How each player's wealth adds up, when a limit or the clock has ended the game.
 */
export interface Assets {
  parts: string[];
  rows: AssetsRow[];
}
export interface AssetsRow {
  seat: number;
  amounts: string[];
  total: string;
}
/**
 * A change to the page's copy of the record: `cut` lines from `start` give way to `lines`.
 */
export interface Backup {
  serial: number;
  whole: boolean;
  head: string | null;
  place: string;
  start: number;
  cut: number;
  lines: string[];
}
/**
 * A slip is being fixed, and later moves are waiting to be played again.
 */
export interface Correcting {
  adding: boolean;
  text: string;
}
export interface Frame {
  node: number;
  depth: number;
  since: number;
  keyframes: (PlainKeyframe | HopKeyframe | PayKeyframe)[];
  scene: Scene;
  prompt: Prompt | null;
  result: GameResult | null;
  dealing: Dealing | null;
  round: string | null;
  annotation: ShownAnnotation;
  variation: Variation | null;
  unanswered: Unanswered;
  bot: ("plays" | "waits") | null;
  moves: MoveRow[];
  length: number;
  end: number;
  questions: [number, number][];
  watchAgain: boolean;
  canUndo: boolean;
  canRedo: boolean;
  revision: number;
  game: number;
  predictFirst: boolean;
  hasChoice: boolean;
  clock: number | null;
  clockWaits: boolean;
  earlier: [string, number][];
  simulated: boolean;
  correcting: Correcting | null;
  warning: string | null;
  problem: string | null;
  hosted: boolean;
  shared: Sharing | null;
}
export interface PlainKeyframe {
  kind: "roll" | "card" | "slide" | "place" | "say" | "tick";
  scene: Scene;
}
export interface Scene {
  players: ScenePlayer[];
  owners: (number | null)[];
  buildings: number[];
  mortgaged: number[];
  jailed: number[];
  stock: [number, number] | null;
  pot: string | null;
  turn: number;
  faces: number[];
  opening: [number, number[]][] | null;
  card: number | null;
  sign: string;
  mood: "calm" | "happy" | "sorry";
}
export interface ScenePlayer {
  cash: string;
  wallet: [number, number][];
  square: number;
  out: boolean;
  supply: number;
  hand: number[];
}
export interface HopKeyframe {
  kind: "hop";
  scene: Scene;
  seat: number;
  path: number[];
}
export interface PayKeyframe {
  kind: "pay";
  scene: Scene;
  payer: number | ("bank" | "pot");
  payee: number | ("bank" | "pot");
  amount: number;
  notes: number[];
  sums: [number, string][];
}
export interface Prompt {
  question: string;
  buttons: LabelledControl[];
  squares?: SquareControl[];
  cards?: CardControl[];
  faces?: boolean;
  deed?: number | null;
  auction?: Bidding;
  sides?: TradeSide[];
  ways?: WayToRaise[];
  kind: string;
  seat: number;
}
export interface LabelledControl {
  move: string;
  refusal: string | null;
  label: string;
}
export interface SquareControl {
  move: string;
  refusal: string | null;
  square: number;
  warning: string | null;
}
export interface CardControl {
  move: string;
  refusal: string | null;
  card: number;
}
export interface Bidding {
  standing: string;
  bidders: number[];
  least: number;
  raises: LabelledControl[];
  canBeAloud: boolean;
}
export interface TradeSide {
  seat: number;
  deeds: number[];
  rest: string[];
  warning: string;
}
export interface WayToRaise {
  move: string;
  refusal: string | null;
  label: string;
  amount: string;
  square: number;
}
export interface GameResult {
  title: string;
  winners: number[];
  assets: Assets | null;
}
/**
 * What can be done out of turn, in a game with deeds.
 */
export interface Dealing {
  people: number[];
  dealers: number[];
  trades: boolean;
  betweenRounds: boolean;
  rents: (string | null)[];
}
export interface ShownAnnotation {
  note: string;
  pieces: (string | NoteElement)[];
  mark: string;
  question: string;
  guess: string;
  name: string;
  highlights: number[];
  arrows: [number, number][];
}
export interface Variation {
  node: number;
  name: string;
  called: string;
  played: number;
}
/**
 * The open questions that a view would give away: each node, and a sentence that says so.
 */
export interface Unanswered {
  compare: [number, string][];
  main: [number, string][];
  all: [number, string][];
}
/**
 * What is not there is left out, since most moves have no note and no variation.
 */
export interface MoveRow {
  node: number;
  depth: number;
  turn: number;
  heading: string;
  seat: number;
  text: string;
  big?: boolean;
  note?: (string | NoteElement)[];
  startNote?: (string | NoteElement)[];
  mark?: string;
  question?: string;
  guess?: string;
  drawn?: boolean;
  variation?: string;
  others?: OtherLine[];
}
/**
 * The start of a line that leaves the current one.
 */
export interface OtherLine {
  name: string;
  node: number;
  text: string;
}
/**
 * It is about the latest move, wherever the device's cursor is.
 */
export interface Sharing {
  seat: number | null;
  isYours: boolean;
  holdsUp: boolean;
  status: string;
  timeLeft: number | null;
  young: boolean;
}
/**
 * With what depends on the whole line of play.
 */
export interface LineFrame {
  node: number;
  depth: number;
  since: number;
  keyframes: (PlainKeyframe | HopKeyframe | PayKeyframe)[];
  scene: Scene;
  prompt: Prompt | null;
  result: GameResult | null;
  dealing: Dealing | null;
  round: string | null;
  annotation: ShownAnnotation;
  variation: Variation | null;
  unanswered: Unanswered;
  bot: ("plays" | "waits") | null;
  moves: MoveRow[];
  length: number;
  end: number;
  questions: [number, number][];
  watchAgain: boolean;
  canUndo: boolean;
  canRedo: boolean;
}
/**
 * The part of a frame that is the same whichever line runs on from its node.
 */
export interface NodeFrame {
  node: number;
  depth: number;
  since: number;
  keyframes: (PlainKeyframe | HopKeyframe | PayKeyframe)[];
  scene: Scene;
  prompt: Prompt | null;
  result: GameResult | null;
  dealing: Dealing | null;
  round: string | null;
  annotation: ShownAnnotation;
  variation: Variation | null;
  unanswered: Unanswered;
}
/**
 * A widget's sign of life. It is a message and no trait, so a notebook never saves it.
 */
export interface Heartbeat {
  teacherLink: string;
}
export interface PersonNameForm {
  person: string;
  name: string;
}
export interface ClassResults {
  summary: string;
  remark: string;
  problems: string[];
  sheets: string[];
  shown: ShownSheet;
  whole: TotalsFigure | null;
  groups: GroupsFigure | null;
}
export interface ShownSheet {
  number: number;
  grid: SheetGrid;
  page: SheetPage | null;
  counted: SheetCounts | null;
  question: string | null;
  answers: SheetAnswer[];
  copyOf: string | null;
  answersForName: boolean;
  removed: boolean;
  wantsChecking: boolean;
}
export interface SheetGrid {
  columns: SheetColumn[];
  rows: SheetRow[];
}
export interface SheetColumn {
  letter: string;
  name: string;
  role: "die" | "total" | "count" | "group" | "ignored";
}
export interface SheetRow {
  row: number;
  label: string;
  cells: string[];
  counted: boolean;
  slips: number[];
  note: string;
}
export interface SheetPage {
  text: string;
  earlier: number | null;
  later: number | null;
}
export interface SheetCounts {
  summary: string;
  counts: [number, number][];
}
export interface SheetAnswer {
  summary: string;
  counts: [number, number][];
  label: string;
  note: string;
  suggested: boolean;
}
/**
 * What the whole lab and its parts all need.
 */
export interface DiceFrame {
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
  predicted: string;
  verdict: string;
  secret: string;
  work: string;
  keeping: Keeping;
  warning: string | null;
  can?: string[];
}
export interface Keeping {
  saved: boolean;
  caution: string | null;
  earlier: EarlierWork[];
  undo: string | null;
  other: OtherCopy | null;
}
export interface EarlierWork {
  id: string;
  summary: string;
  time: number;
}
/**
 * Nobody chose to set it aside, so the pupil must be told of it.
 */
export interface OtherCopy {
  id: string;
  said: string;
  button: string;
}
export interface EventGrid {
  question: string;
  sides: number | null;
  labels: number[];
  names: [string, string][];
  event: MarkedCells;
  given: MarkedCells;
  facts: FactsBlock;
}
export interface MarkedCells {
  cells: number[];
  name: string | null;
}
export interface WholeFrame {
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
  predicted: string;
  verdict: string;
  secret: string;
  work: string;
  keeping: Keeping;
  warning: string | null;
  can?: string[];
  code: string | null;
  label: string;
  totals: TotalsFigure;
  running: RunningFigure | null;
  board: EventGrid;
  repeat: RepeatView;
}
export interface RunningFigure {
  type: "figure";
  title: string;
  table: Rows;
  note: string;
  chart: RunningChart;
}
export interface RunningChart {
  x: Axis;
  y: Axis;
  xs: number[];
  shares: number[];
  exact?: ExactLine;
  band?: [number, number][];
}
export interface RepeatView {
  question: RepeatForm;
  events: [string, string][];
  rivals: [string, string][];
  sizes: number[];
  predicted: string;
  runs: number;
  last: LastRun | null;
  revealed: boolean;
  figure: TotalsFigure;
  facts: FactsBlock;
}
/**
 * What is left out gets its usual value.
 */
export interface RepeatForm {
  kind: "count" | "wait" | "race" | "mean";
  event?: string;
  rival?: string;
  size?: number;
}
export interface LastRun {
  throws: ShownThrow[];
  text: string;
}
export interface ShownThrow {
  faces: number[];
  counted: boolean;
}
export interface PartFrame {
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
  predicted: string;
  verdict: string;
  secret: string;
  work: string;
  keeping: Keeping;
  warning: string | null;
  can?: string[];
  parts: ("predict" | "roll" | "tap" | "reveal" | "events")[];
  upTo: number | null;
  predicts: boolean;
  another: boolean;
  totals: TotalsFigure | null;
  board: EventGrid | null;
}
/**
 * One cell is switched on or off, or a named event replaces them all.
 */
export interface MarkForm {
  part: "event" | "given";
  cell?: number;
  name?: string;
}
export interface TotalsAxes {
  totals: number[];
  x: string;
  y: Axis;
  exact?: number[];
  labels?: string[];
  ticks?: number[];
}
export interface BoardForm {
  view: string;
  settings: Settings;
}
/**
 * The traits that the browser and Python can both set.
 */
export interface Settings {
  speed: "slow" | "normal" | "fast" | "instant";
  win_bar: boolean;
  young: boolean;
}
export interface GameItem {
  kind: "game";
  view: string;
  settings: Settings;
}
export interface LessonFrame {
  title: string;
  pupil: string;
  steps: StepMark[];
  step: number;
  unopened: boolean;
}
export interface StepMark {
  title: string;
  done: boolean;
}
export interface ProseItem {
  kind: "prose";
  pieces: (string | ProseElement)[];
}
export interface ViewItem {
  kind: "lab" | "quiz" | "result";
  view: string;
}
export interface LessonUpdate {
  frame: LessonFrame;
  items?: (ProseItem | ViewItem | GameItem)[];
}
export interface AnnotationForm {
  node: number;
  changes: AnnotationChanges;
}
export interface AnnotationChanges {
  note?: string;
  mark?: string;
  question?: string;
  guess?: string;
  name?: string;
  highlights?: number[];
  arrows?: [number, number][];
}
export interface ClockForm {
  minutes: number;
  now: number;
}
/**
 * A position that is being set up.
 */
export interface Draft {
  start: Stated;
  first: number;
}
/**
 * The argument `start` of `mj.Game`.
 */
export interface Stated {
  cash: number[];
  squares: number[];
  owners: {
    [k: string]: number;
  };
  buildings?: {
    [k: string]: number;
  };
  mortgaged?: number[];
  jailed?: {
    [k: string]: number;
  };
  bail_cards?: {
    [k: string]: number;
  };
}
export interface JumpForm {
  to: "turn" | "note" | "payment";
  limit: number;
}
export interface Reply {
  id: string | null;
  error: string | null;
  revision?: number;
  notice?: string | null;
  answer?: unknown;
  more?: boolean;
}
/**
 * What the game's page needs, beside the game.
 */
export interface GamePage {
  young: boolean;
  shared: number | null;
}
export interface GamePlace {
  folder: string;
  id: string;
}
export interface ListedGame {
  folder: string;
  id: string;
  title: string;
  about: string;
  time: number;
  link: string | null;
  box: number | null;
}
export interface MyGamesUpdate {
  games: ListedGame[];
  deleted: ListedGame[];
  boxes: string[];
  more: boolean;
}
export interface LinkAnswer {
  parameters: string;
}
export interface LinkForm {
  game: NewGameForm;
  young: boolean;
}
export interface NewGameForm {
  edition: string;
  options: {
    [k: string]: number | string | boolean | null;
  };
  players: NewPlayer[];
  dice: string;
  seeded?: boolean;
}
export interface PieceForm {
  seat: number;
  piece: number;
}
export interface RulesAnswer {
  allowed: boolean;
}
export interface RulesForm {
  edition: string;
  options: {
    [k: string]: number | string | boolean | null;
  };
}
export interface RecordedNode {
  parent: number;
  children: number[];
  frame: NodeFrame;
  row: MoveRow | null;
  odds: RecordedOdds[];
  money: BlocksAnswer[] | null;
  payments: PaymentRow[];
  compare: BlocksAnswer | null;
}
export interface RecordedOdds {
  blocks: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
  heat: Heat[];
  guessing: string | null;
  why: [number, (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[]][];
  elsewhere: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
}
/**
 * A chance, to draw on its square.
 */
export interface Heat {
  square: number;
  share: number;
  text: string;
}
export interface BlocksAnswer {
  blocks: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
}
export interface Recording {
  board: Board;
  nodes: [number, RecordedNode][];
  review: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[] | null;
}
export interface CopyForm {
  sheet: number;
  replaces: boolean;
}
export interface RoleForm {
  sheet: number;
  column: number;
  role: "die" | "total" | "count" | "group" | "ignored";
}
/**
 * Pasted text, which may have no name; or a file, whose bytes come in a buffer.
 */
export interface RollsSource {
  name: string;
  data?: string;
}
export interface RowForm {
  sheet: number;
  row: number;
  counted: boolean;
}
export interface SettleForm {
  sheet: number;
  answer: number;
}
export interface ShowSheetForm {
  sheet: number;
  first: number;
}
/**
 * A move to press. If it is not legal, `refusal` says why.
 */
export interface Control {
  move: string;
  refusal: string | null;
}
/**
 * A question, and whichever ways to answer it apply.
 */
export interface Decision {
  question: string;
  buttons: LabelledControl[];
  squares?: SquareControl[];
  cards?: CardControl[];
  faces?: boolean;
  deed?: number | null;
  auction?: Bidding;
  sides?: TradeSide[];
  ways?: WayToRaise[];
}
export interface PricedControl {
  move: string;
  refusal: string | null;
  label: string;
  amount: string;
}
export interface AnswerForm {
  number: number;
  id: string;
  typed: string;
}
export interface NameCard {
  kind: "name";
  name: string;
  asks: boolean;
  autosaved: boolean;
  said: string;
  score: string;
  questions: QuestionCard[];
  written: WrittenCard[];
}
export interface QuestionCard {
  kind: "question";
  title: string;
  number: number;
  id: string;
  text: string;
  choices: string[];
  rows: number;
  typed: string;
  status: "right" | "nearly" | "wrong" | "unreadable" | "blank";
  verdict: string;
  said: string;
  hint: string;
}
export interface WrittenCard {
  kind: "written";
  id: string;
  text: string;
  typed: string;
}
export interface PredictionCard {
  kind: "prediction";
  id: string;
  text: string;
  choices: string[];
  typed: string;
  tested: boolean;
}
export interface ExperimentCard {
  kind: "experiment";
  question: string;
  predicted: string;
  buttons: ExperimentButton[];
  results: string[];
}
export interface ExperimentButton {
  id: string;
  label: string;
}
/**
 * Only the button, for a page that keeps it in sight.
 */
export interface HandInCard {
  kind: "handIn";
}
/**
 * The answer to the action handIn.
 */
export interface HandedIn {
  name: string;
  text: string;
  holds: string;
  cautions: string[];
}
export interface QuizFrame {
  card: NameCard | QuestionCard | WrittenCard | PredictionCard | ExperimentCard | HandInCard;
  work: string;
  pupil: number;
  keeping: Keeping | null;
  warning: string | null;
}
export interface WrittenForm {
  id: string;
  typed: string;
}
export interface ShownChain {
  board: PrintedBoard;
  step: string;
  states: string[];
  rows: [number, number, string][][];
  longRun: number[];
  after: number[][];
}
export interface ShownResult {
  blocks: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
  caption?: string;
  chain?: ShownChain;
}
export interface PlayerPuzzles {
  about: string;
  puzzles: Puzzle[];
  answers: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
}
export interface Puzzle {
  before: number;
  node: number;
  turn: number;
  situation: string;
  stake: string;
}
export interface ReviewAnswer {
  blocks: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
  progress?: number;
  current?: boolean;
  players?: PlayerPuzzles[];
}
export interface ReviewForm {
  run: boolean;
}
export interface GiveSeatForm {
  seat: number;
  person: string;
}
export interface HostedSeat {
  name: string;
  pawn: string;
  bot: string | null;
  away: boolean;
  person: Sitter | null;
  due: boolean;
  out: boolean;
}
export interface Sitter {
  id: string;
  name: string;
  here: boolean;
}
export interface OfferedSeat {
  seat: number;
  name: string;
  pawn: string;
  free: boolean;
}
export interface SeatChoiceFrame {
  seats: OfferedSeat[];
  yours: number | null;
  away: boolean;
  undecided: boolean;
  settled: boolean;
}
export interface SeatsFrame {
  title: string;
  status: string;
  seats: HostedSeat[];
  watchers: Sitter[];
  lookingBack: boolean;
  problems: string[];
  kept: string | null;
  speed: "slow" | "normal" | "fast" | "instant";
}
export interface StandInForm {
  seat: number;
  bot: boolean;
}
export interface TakeSeatForm {
  seat: number;
  name: string;
}
export interface BuildingPlan {
  levels: number[];
  cost: string;
  auction: boolean;
  moves: [number, string][];
}
export interface DeedGroup {
  lots: LotMoves[];
  plans: BuildingPlan[];
}
export interface LotMoves {
  square: number;
  moves: PricedControl[];
}
export interface DeedsAnswer {
  groups: DeedGroup[];
}
export interface DraftAnswer {
  draft: Draft;
  scene: Scene;
  refusal: string | null;
  code: string;
}
export interface FacesAnswer {
  seat?: number;
  kinds: RollKind[];
  squares: [number, number][];
}
export interface RollKind {
  name: string;
  picture: string;
  faces: number[];
  chance: string;
}
export interface FileAnswer {
  name: string;
  text: string;
}
export interface InsteadAnswer {
  faces: boolean;
  bid: number | null;
  moves: OtherMove[];
}
export interface OtherMove {
  move: string;
  label: string;
}
export interface MoneyForm {
  worth: boolean;
}
export interface MovesAnswer {
  moves: MoveRow[];
}
export interface OddsAnswer {
  blocks: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
  heat: Heat[];
  guessing: string | null;
}
export interface OddsForm {
  until: string;
  turns: number;
  policy: string;
  visits: boolean;
  square: number | null;
  others?: number[];
  guess: number | null;
}
export interface PaymentsAnswer {
  payments: PaymentRow[];
  made: number;
}
export interface SaleAnswer {
  moves: [number, string][];
  refusal: string | null;
}
export interface SaleForm {
  winner: number;
  price: number;
}
/**
 * It has one or the other.
 */
export interface ShareAnswer {
  parameters: string | null;
  refusal: string | null;
}
export interface SimulateAnswer {
  blocks: (FigureBlock | WorkingBlock | FactsBlock | RemarkBlock | FoldedBlock)[];
  done: number | null;
}
export interface SimulateForm {
  question: string;
  count: number;
  square: number | null;
}
export interface WinBarAnswer {
  wins: [number, number, number][];
  note: string;
}
/**
 * What one side of a trade gives.
 */
export interface Basket {
  deeds: number[];
  cash: number;
  cards: number;
}
export interface HeldDeed {
  square: number;
  price: string;
  rent: string;
  rentChange: ("up" | "down") | null;
  mortgage: string;
}
/**
 * A player's deeds in one group.
 */
export interface HeldGroup {
  deeds: HeldDeed[];
  held: number;
  size: number;
  label: string;
  change: ("made" | "broken") | null;
}
export interface Holdings {
  seat: number;
  groups: HeldGroup[];
}
export interface TradeAnswer {
  move: string;
  refusal: string | null;
  summary: string;
  empty: boolean;
  holdings: Holdings[];
  changes: [number, string][];
}
export interface TradeForm {
  seats: number[];
  sides: Basket[];
}
export interface WeighAnswer {
  verdict: string;
  favours: number | null;
  sides: WeighedSide[];
  even: string;

  evenCash?: [number, number];
  compared: string;
  method: string[];
}
export interface WeighedSide {
  seat: number;
  figures: [string, string][];
}
export interface WeighForm {
  offer: string | null;
  seat: number;
  guessed: boolean;
}
export interface GameUpdate {
  board?: Board;
  frame: Frame;
  backup?: Backup;
}
export interface LabUpdate {
  frame: WholeFrame | PartFrame;
  results?: ClassResults | null;
}
/**
 * From Python to a page that is not a notebook.
 */
export interface Posted {
  view?: string;
  update?: {
    [k: string]: unknown;
  };
  reply?: Reply;
  notice?: string;
  refusal?: string;
  door?: Door;
}
export interface QuizUpdate {
  frame: QuizFrame;
}
export interface Actions {
  play: string;
  deal: [number, string][];
  dealing: boolean;
  clock: ClockForm;
  resumeClock: number;
  time: null;
  end: null;
  bot: null;
  seek: number;
  latest: null;
  goto: number;
  jump: JumpForm;
  annotate: AnnotationForm;
  promote: null;
  delete: number;
  undo: null;
  redo: null;
  whatIf: string;
  correct: string;
  fix: "add" | "remove" | "carry on" | "stop" | "cancel";
  again: null;
  sample: number;
  ours: null;
  new: NewGameForm;
  piece: PieceForm;
  start: Draft;
  open: string;
  earlier: number;
}
export interface LabActions {
  predict: [number, number][];
  roll: number;
  tap: number[];
  undo: null;
  real: boolean;
  afresh: null;
  bringBack: string;
  keepThis: null;
  seed: string;
  reveal: boolean;
  test: null;
  mark: MarkForm;
  question: RepeatForm;
  predictRuns: [number, number][];
  run: number;
  revealRuns: boolean;
  pool: RollsSource[];
  sheet: ShowSheetForm;
  role: RoleForm;
  row: RowForm;
  swap: number;
  settle: SettleForm;
  copy: CopyForm;
  remove: number;
  putBack: number;
  simulate: null;
}
export interface QuizActions {
  name: string;
  check: AnswerForm;
  draft: AnswerForm;
  write: WrittenForm;
  handIn: null;
  afresh: null;
  bringBack: string;
  keepThis: null;
  predict: string;
  test: string;
}
export interface LessonActions {
  go: number;
  use: null;
  name: string;
  board: BoardForm;
  unopened: null;
}
export interface MyGamesActions {
  read: null;
  replay: null;
  delete: GamePlace;
  restore: GamePlace;
  download: GamePlace;
}
export interface ClassActions {
  add: WorkSource[];
  show: "grid" | "questions" | "predictions" | "rolls";
  open: PupilForm;
  hide: boolean;
  lesson: number;
  sample: string;
  reveal: string;
  leaveOut: LeaveOutForm;
  dismiss: null;
  marks: string;
  key: null;
  game: number;
}
export interface LiveClassActions {
  pause: boolean;
  hold: [number, number] | null;
  chart: string | null;
  hide: boolean;
  rename: RenameForm;
  leaveOut: LeaveOutForm;
}
export interface ClassesActions {
  start: null;
  reopen: string;
  delete: null;
  deleteAll: null;
}
export interface ChooserActions {
  findLessons: null;
  startLesson: ClassAndLesson;
}
export interface HostActions {
  openRoom: boolean;
  chooseNetwork: string;
  lock: boolean;
  admit: string;
  admitAll: string[];
  refuse: string;
  renamePerson: PersonNameForm;
  removePerson: string;
  bringBack: string;
}
export interface SeatsActions {
  giveSeat: GiveSeatForm;
  freeSeat: number;
  standIn: StandInForm;
  speed: "slow" | "normal" | "fast" | "instant";
  playOn: null;
  carryOn: null;
}
export interface SeatChoiceActions {
  take: TakeSeatForm;
  watch: null;
}
export interface Forms {
  odds: OddsForm;
  faces: null;
  money: MoneyForm;
  payments: number;
  simulate: SimulateForm;
  winBar: null;
  review: ReviewForm;
  coach: CoachForm;
  weigh: WeighForm;
  moves: number;
  instead: null;
  compare: null;
  position: Draft | null;
  file: "ledger" | "semicolonLedger" | "transcript" | "page" | "nameless";
  link: LinkForm;
  rules: RulesForm;
  share: null;
  deeds: number;
  trade: TradeForm | null;
  sale: SaleForm;
  backup: null;
}
export interface Answers {
  odds: OddsAnswer;
  faces: FacesAnswer;
  money: BlocksAnswer;
  payments: PaymentsAnswer;
  simulate: SimulateAnswer;
  winBar: WinBarAnswer;
  review: ReviewAnswer;
  coach: CoachAnswer;
  weigh: WeighAnswer;
  moves: MovesAnswer;
  instead: InsteadAnswer;
  compare: BlocksAnswer;
  position: DraftAnswer;
  file: FileAnswer;
  link: LinkAnswer;
  rules: RulesAnswer;
  share: ShareAnswer;
  deeds: DeedsAnswer;
  trade: TradeAnswer;
  sale: SaleAnswer;
  backup: Backup;
}

export const POSITIONAL: string[] = [
  "play",
  "deal",
  "bot",
  "time",
  "whatIf",
  "correct",
  "fix",
  "promote",
  "sample",
];
export const BOT_THINKS = 550;
export const LENGTHS = {
  roll: 650,
  hop: 240,
  slide: 800,
  card: 1500,
  pay: 950,
  place: 550,
  say: 800,
  tick: 150,
};
export const LONGEST_WALK = 1900;
export const PACES = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
