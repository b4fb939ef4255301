// What crosses between the page and the module. The Rust side of each is in `../src`.

/** A cell: `x`, then `y`, from 0. */
export type Point = [number, number];
export type Size = { width: number; height: number };
/** The right column and the bottom row are left out. */
export type Area = { left: number; top: number; right: number; bottom: number };
export type GameName = "mines" | "snake";
export type Theme = "classic" | "dark" | "mono";
/** A value that the page only hands back. */
export type Opaque = object | string | null;
export type Option = { value: Opaque; label: string };

export type Entry = { game: string; name: string; date: string; figures: string[] };
export type Table = {
  key: string;
  title: string;
  isCurrent: boolean;
  summary: string;
  statistics: string | null;
  recent: number[];
  entries: Entry[];
};
export type Records = { columns: string[]; tables: Table[] };
export type Save = { game: string; summary: string; savedMs: number };
/** What the views of both games have. */
export type RoundView = {
  game: string;
  title: string;
  isRanked: boolean;
  standing: string;
  name: string | null;
  hasName: boolean;
  dueInMs: number | null;
  warning: { isAboutRank: boolean; words: string } | null;
};
export type Command =
  | "restart" | "pause" | "resume" | "cancel" | "reload"
  | { continue: string }
  | { discard: string }
  | { name: string };
export type Job = { id: number; kind: string; work: string };
export type JobSource = {
  takeJobs(): Job[];
  awaits(job: number): boolean;
  answer(job: number, answer: string | null, failure: string): void;
};
/** What both sessions can do. */
export type Session = {
  send(command: Command): void;
  reset(key: string): void;
  game(): string;
  view(): { round: RoundView };
  records(): Records;
  saves(): Save[];
  storedReplay(record?: string): Uint8Array;
  replayFile(): Uint8Array;
  link(): string | undefined;
  hasNewWrites(): boolean;
  write(): boolean;
  takeNotices(): string[];
};

export type Board = Size & { mines: number };
export type Setup = Board & { first: string; difficulty?: string; extras: string[] };
export type Preferences = { theme: Theme | null; has_strict_chords: boolean; was_warned: boolean; hold_ms: number | null };
export type Button = "left" | "middle" | "right";
export type Gesture = "move" | "cancel" | { press: Button } | { release: Button };
export type MinesCommand =
  | Command
  | "hint" | "odds" | "undo" | "repeat" | "forget_all"
  | { forget: string }
  | { mouse: [Gesture, Point | null, "chords" | "does_nothing"] }
  | { open: Point }
  | { flag: Point }
  | { flag_or_chord: Point }
  | { play: { chord: Point } };
export type Panel = Size & {
  status: "ready" | "playing" | "won" | "lost";
  minesLeft: number;
  start: Point | null;
  seconds: number;
  /** Changes whenever the cells, the advice or the odds do. */
  revision: number;
  wantsOdds: boolean;
  hasOdds: boolean;
  message: string | null;
};
export type MinesView = {
  round: RoundView;
  panel: Panel;
  isHeld: boolean;
  isPaused: boolean;
  canUndoRestart: boolean;
  ignored: string | null;
  focus: Point;
  place: string | null;
  setup: Setup;
  preferences: Preferences;
};
export type Choice = { value: string; label: string; explanation: string };
export type MinesMenu = {
  levels: { label: string; board: Board }[];
  firsts: Choice[];
  difficulties: { value: string; label: string }[];
  extras: Choice[];
  custom: Board;
};
export type PastGame = { game: string; endedMs: number | null; board: string; ending: string; figures: [string, string] };
export type HistoryPage = { games: PastGame[]; summary: string };
export type GameFile = { name: string; endedMs: number | null; bytes: Uint8Array };
export type Studies = { studies: string; skipped: string[]; passedOver: number };
export type Pause = { source: string; index: number; sentence: string };
export type BoardReport = {
  title: string;
  figures: string[];
  trends: { label: string; points: number[]; summary: string }[];
  losses: { cause: string; share: number; summary: string }[];
  luck: string | null;
  patterns: { pattern: string; share: number; summary: string }[];
  pauses: Pause[];
  click_figures: string[];
};
export type Report = { summary: string; advice: string[]; boards: BoardReport[] };
export type Attempt = "proceed" | { open: Point } | { flag: Point };
export type PracticeView = Size & {
  minesLeft: number;
  index: number;
  title: string;
  words: string;
  isRight: boolean | null;
  proof: Hint | null;
  focus: Point;
  isFinished: boolean;
};
export type Results = { headline: string; figures: [string, string][]; note: string };

export type MarkKind = "target" | "first_number" | "second_number" | "shared" | "clue" | "mine" | "safe" | "wrong" | "forced" | "needless" | "start";
export type Mark = { at: Point; kind: MarkKind };
export type Hint = { lesson: string; sentence: string; marks: Mark[] };
/** The usual shade is that of the many cells far from any number, and is drawn faintly. */
export type Shade = { chance: number; label: string; words: string; isUsual?: boolean };
export type Guess = Mark & { index: number; timeMs: number; time: string; words: string };
export type Review = { lesson: string; sentence: string; guesses: Guess[]; marks: Mark[] };
export type Advice = { hint: Hint | null; results: Results | null; review: Review | null };

export type Control =
  | "tick" | "toggle" | "pause" | "faster" | "slower"
  | { step: number }
  | { move: number }
  | { seek: number };
export type TransportView = {
  isPlaying: boolean;
  needsTick: boolean;
  played: number;
  share: number;
  clockMs: number;
  durationMs: number;
  time: string;
  speed: string;
};
export type MinesReplayView = { transport: TransportView; panel: Panel };

export type Direction = "up" | "down" | "left" | "right";
export type SnakeChoices = {
  speed: Opaque;
  size: Opaque;
  custom: Size;
  foods: number;
  rules: { edges: "walls" | "wrap"; tail: "yielding" | "solid" };
  maze: Opaque;
  burst: "on" | "off";
  lineup: Lineup;
};
export type Lineup = { players: number; rivals: number; level: Opaque; hunger: "on" | "off" };
export type MatchTally = { level: string; won: number; lost: number };
export type SnakeCommand =
  | Command
  | "proceed" | "toggle_autopilot" | "faster" | "slower" | "toggle_music" | "next_level"
  | { steer: Direction }
  | { steer_second: Direction };
export type SnakeMenu = { choices: SnakeChoices; speeds: Option[]; sizes: Option[]; mazes: Option[]; levels: Option[]; tallies: MatchTally[] };
/** Lists of cells are `x`, `y`, `x`, `y` and so on. */
export type Ground = Size & { wraps: boolean; walls: number[] };
/** Only one of several snakes has what is optional here. */
export type Contender = { length: number; facing: Point; isOut: boolean; name?: string; isLongest?: boolean; health?: number | null; fate?: string | null };
export type Scene = { round?: number; steps: number; score?: number; snakes: Contender[]; foods: number[]; hazards?: number[] };
export type MatchView = {
  lineup: Lineup;
  sides: { name: string; wins: number }[];
  winsNeeded: number;
  news: string | null;
  verdict: string | null;
  nextLevel: string | null;
};
export type SnakeView = {
  round: RoundView;
  phase: "waiting" | "countdown" | "running" | "paused" | "interlude" | "over";
  count: number | null;
  scene: Scene;
  share: number | null;
  speed: string;
  best: number;
  isAutopilot: boolean;
  pace: string;
  ending: { headline: string; againstRecord: string; place: string | null } | null;
  match: MatchView | null;
  remark: string | null;
  isLastLook: boolean;
  isUnderWay: boolean;
  hasMusic: boolean;
};
export type SnakeReplayView = { transport: TransportView; scene: Scene; share: number | null };
export type ArenaReplayView = SnakeReplayView & { title: string; turn: string; result: string; followed: number; advice: Point | null; comment: string | null };
export type Effect = "eat" | "die" | "win";
/** A note is its MIDI pitch, its first sample and its length. */
export type Part = { samples: number; harmonics: number[]; notes: [number, number, number][] };
export type Score = { sampleRate: number } & Record<Effect | "tune", Part[]>;

export type MinesReplay = {
  title: string;
  credits: string[];
  warning: string | null;
  /** For each event: milliseconds, `x` and `y` in cells, and 1 for the left button plus 2 for the right. */
  path: [number, number, number, number][];
};
export type Player = "me" | "anyone";
export type SnakeReplay = { kind: "snakeReplay"; title: string; summary: string };
export type Position = Board & { kind: "position"; tiles: number[] };
export type Analysis = { summary: string; odds: number[]; note: string | null };
export type Reading = { name: string; label: string };
export type FileKind = "board" | "position";
export type Opened =
  | { kind: "minesReplay" }
  | { kind: "backup" }
  | { kind: "practice"; puzzles: string }
  | { kind: "arenaReplay" }
  | SnakeReplay
  | Position
  | { kind: GameName; start: string; isLink: boolean }
  | { kind: "unclear"; causes: string[]; kinds: FileKind[]; readings: Reading[] };
/** What was opened, with the bytes or the link that it came from. */
export type Shown = { opened: Opened; file?: Uint8Array; player?: Player; link?: string; game?: string };
export type OpenOptions = { kind: FileKind | null; mines: number | null; readings: string[] };

/** One of the page's screens. */
export type Page = {
  game: GameName;
  title: string;
  root: HTMLElement;
  /** Sizes it to the window and the theme, and draws it. */
  fit(): void;
  /** Stops its clock and its sound. */
  pause(): void;
  /** Drops its work, when it goes for good. */
  close?(): void;
  focus(): void;
  /** Returns whether the key meant something. Letters arrive in lower case. */
  onKey(key: string, event: KeyboardEvent): boolean;
};

/** What a screen can ask of the rest of the page. */
export type App = {
  mines: import("./engine.js").MinesSession;
  snake: import("./engine.js").SnakeSession;
  store: import("./store.js").Store;
  /** Draws everything again, after a change to the settings or the records. */
  redraw(): void;
  /** Stores whatever the sessions have changed. */
  keep(): void;
  /** Opens a replay, and stops it just before the move `at`, if that is given. */
  watch(file: Uint8Array, at?: number, player?: Player): void;
  show(shown: Shown): void;
  /** Goes back from a replay or a position to its game. */
  back(): void;
  /** Minesweeper's dialog starts from this board, or else from the one in play. */
  openOptions(board?: Board): void;
};
