import type { JSX } from "preact";
import type { ReadyFile } from "../backend/backend.ts";
import { IconButton } from "../components/buttons.tsx";
import { NumberInput } from "../components/fields.tsx";

interface TurnerProps {
  readonly file: ReadyFile;
  readonly page: number;
  /** Where the arrows lead. */
  readonly previous: number;
  readonly next: number;
  /** What an arrow turns: "page" or "pages". */
  readonly noun: string;
  onTurn(page: number): void;
}

/** The controls that go through a PDF, and the link that opens it. */
export function PageTurner({ file, page, previous, next, noun, onTurn }: TurnerProps): JSX.Element {
  return (
    <>
      <IconButton icon="previous" label={`Previous ${noun}`} disabled={page === 1} onClick={() => onTurn(previous)} />
      Page
      <NumberInput aria-label="Page" value={page} min={1} max={file.pages} onChange={onTurn} />
      of {file.pages}
      <IconButton icon="next" label={`Next ${noun}`} disabled={next > file.pages} onClick={() => onTurn(next)} />
      <a href={`${file.url}#page=${page}`} target="_blank" rel="noreferrer">
        Full size
      </a>
    </>
  );
}
