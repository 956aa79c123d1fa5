/** The texts by which the worker judges whether a control is risky. */
export interface ControlWords {
  role: string;
  name: string;
  /** What it shows, which a label for screen readers may have replaced in its name. */
  text: string;
  hint: string;
  /** Left out for a field, and for a link with a long name, since neither confirms anything. */
  around?: Surroundings;
  page?: PageText;
}

/** What stands around a control: its dialog, its form, or else the text above it. */
export interface Surroundings {
  dialog: boolean;
  /** The text, a line for each block, without the names of controls. */
  lines: string[];
  /** For each field, its label and the attributes that tell what it is for. Never its value. */
  fields: string[];
  /** The same for the one field that the control stands beside, if there are others too. */
  ownField?: string;
  /** The chosen options and radio buttons. */
  chosen: string[];
  /** The ticked checkboxes. */
  ticked: string[];
  /** The option of the list just before the control, as in a table's bulk actions. */
  action: string;
  /** Whether the control submits a form. */
  submits: boolean;
  /** Whether the fields go out by POST or by script. */
  writes: boolean;
  search: boolean;
}

/** What tells the language of a page. */
export interface PageText {
  lang: string;
  sample: string;
}
