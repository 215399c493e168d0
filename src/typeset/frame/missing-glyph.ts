// What layout and Markdown both say of a character that no font has.

/** What to write in the theme, once the font's file is in the project. */
export const ADDED_FONT = 'write "fonts: { extra: fonts/NAME.ttf }" in templates/theme.yaml';

export const MISSING_GLYPH = {
  code: "missing-glyph",
  hint: `use another character, or put a .ttf or .otf font that has it in the project's fonts folder, and ${ADDED_FONT}`,
} as const;
