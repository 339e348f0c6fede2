// What the host sends. `src/net/view` makes it, and says what each part is for.

export type Point = [number, number];
/** The page never looks inside one. It only sends it back. */
export type Action = object;

export type Mark =
  | { fill: string; colour: string }
  | { stroke: string; width: number; colour: string }
  | { text: string; at: Point; size: number; width: number; isBold: boolean; colour: string }
  | { clip: string; marks: Mark[] };

export interface Words {
  language: string;
  direction: string;
  languages: { code: string; name: string }[];
  app: string;
  numerals: string;
  name: string;
  join: string;
  go: string;
  cancel: string;
  more: string;
  fewer: string;
  map: string;
  hostIsAway: string;
  gameIsClosed: string;
  gameIsGone: string;
}

export interface Sheet {
  number: number;
  size: Point;
  marks: Mark[];
  words: Words;
}

export interface Target {
  at: Point;
  action: Action;
  says: string;
  marks: Mark[];
  isHarmful?: boolean;
}

export interface Aim {
  label: string;
  icon: string;
  remark: string;
  marks: Mark[];
  targets: Target[];
}

export interface Offer {
  label: string;
  icon: string;
  action: Action;
  question?: { title: string; detail: string; yes: string };
}

export interface Shelf {
  name: string;
  icon: string;
  about: string;
  count: string;
  fewer: Action | null;
  more: Action | null;
}

export interface Garage {
  money: string;
  cars: { name: string; warning: string | null; shelves: Shelf[] }[];
  suggest: Offer;
  done: Offer;
}

export interface Row {
  badge?: Mark[] | null;
  name?: string;
  status?: string | null;
  detail?: string | null;
  isOwn?: boolean;
}

export interface View {
  revision: number;
  sheet: number;
  phase: "lobby" | "placing" | "shopping" | "racing" | "over";
  isSeated: boolean;
  canJoin: boolean;
  isOwnTurn: boolean;
  headline: string;
  caption: string;
  remark: string | null;
  notice: string | null;
  badge: Mark[] | null;
  /** Where the guest's car is, and its velocity. */
  follow: [Point, Point] | null;
  marks: Mark[];
  aims: Aim[];
  garage: Garage | null;
  buttons: Offer[];
  lists: { title: string; rows: Row[] }[];
}
