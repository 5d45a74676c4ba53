/** Fills a message's blanks, and fits the word before each to its value: "que Ben", but "qu’Ana". */

export type Values = Record<string, string | number>;

/**
 * A rule of a language's grammar. Where the text ahead of a blank matches `before`, and the value
 * matches `value` once its accents are off, the matched text becomes `write`.
 */
export type Joint = { before: string; value: string; write: string };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a right-to-left name from turning the sentence round it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

export function filled(message: string, values: Values, joints: readonly Joint[]): string {
  return message.replace(/([^{}]*)\{(\w+)\}/g, (_, lead: string, name: string) => {
    const value = String(values[name] ?? `{${name}}`);
    const bare = value.normalize("NFD").replace(/\p{M}/gu, "");
    const fitted = joints
      .filter((joint) => new RegExp(joint.value, "iu").test(bare))
      .reduce((text, { before, write }) => text.replace(new RegExp(before, "u"), write), lead);
    return fitted + isolated(value);
  });
}
