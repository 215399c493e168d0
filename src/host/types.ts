/** The host's own way of writing paths, as in `node:path`. `resolve` starts from its current folder. */
export interface Paths {
  readonly sep: string;
  join(...parts: string[]): string;
  resolve(...parts: string[]): string;
  relative(from: string, to: string): string;
  dirname(path: string): string;
  basename(path: string): string;
  isAbsolute(path: string): boolean;
}

export type FileType = "file" | "folder" | "link" | "other";

export interface FileStatus {
  readonly type: FileType;
  readonly size: number;
  /** When it was last written, in milliseconds since 1970, if the host knows. */
  readonly modified?: number;
  readonly isReadOnly?: boolean;
}

export interface HeldInterrupts {
  came(): boolean;
  release(): void;
}

export interface FolderEntry {
  /** The way to it from the folder that was listed, with forward slashes. */
  readonly name: string;
  readonly type: FileType;
}

/** A stream of chunks is written as it comes. */
export type Contents = string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

export interface WatchRequest {
  /** Whether to leave out a file, or a folder with all that is in it. */
  ignores(path: string, isFolder: boolean): boolean;
  onChange(path: string): void;
  /** Something could not be watched. */
  onError(): void;
}

/**
 * Reading is synchronous, because templates ask for files in the middle of layout. A refusal is thrown as Node throws
 * it, with a `code` such as ENOENT and a `syscall`; `reasonFor` puts it into words.
 */
export interface Host {
  readonly paths: Paths;
  /** The address by which another program on this machine opens a file. */
  fileUrl(path: string): string;

  /** The folder that holds the bundled content/, templates/ and docs/examples/. */
  readonly packageDir: string;
  /** Where the build left its snapshot of the bundled packs. Without one they are parsed. */
  readonly snapshotDir: string;
  /** A font, the icons or WebAssembly from a library, by the name that would import it. */
  libraryFile(name: string): Uint8Array;

  /** The full path with every link followed, or null if it leads nowhere. */
  realPath(path: string): string | null;
  /** What a path leads to, or null if it leads nowhere. */
  stat(path: string): FileStatus | null;
  /** What is in a folder, in any order. One that cannot be read has nothing. */
  list(folder: string): FolderEntry[];
  read(path: string): Uint8Array;

  /** Makes a file that is not there yet, and its folders. It gets the permissions of `like`, if that exists. Only host/ calls this and the next two. */
  create(path: string, contents: Contents, like?: string): Promise<void>;
  /** Moves a file in one step, over any that is there, and makes its folders. */
  rename(from: string, to: string): Promise<void>;
  /** Removes a file if it is there. */
  remove(path: string): Promise<void>;
  /** Settles once changes below the folder are being seen, with the function that ends the watch. */
  watch(folder: string, request: WatchRequest): Promise<() => void>;

  /** The zlib format, at its level 4 (quick) or 6 (usual). Hosts need not give the same bytes. */
  deflate(bytes: Uint8Array, level: 4 | 6): Uint8Array;
  /** The same format by the host's quickest way, for what is shown once. A browser's is asynchronous. */
  deflateQuickly(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array>;
  /** Red, green, blue and alpha, row by row. Throws if the file is damaged. */
  decodePng(bytes: Uint8Array): Uint8Array;
  sha256(bytes: Uint8Array): Uint8Array;
  /** Lets waiting events be handled, such as a request to stop. */
  pause(milliseconds?: number): Promise<void>;
  /** Tells this program's temporary files from those of another. */
  readonly processId: number;
  isRunning(processId: number): boolean;
  /** Makes Ctrl-C wait, where it would end the program. Only the command line has this: a library must not take signals. */
  holdInterrupts?(): HeldInterrupts;
}
